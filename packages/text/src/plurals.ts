import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser'

/** Spanish has a category for millions, which is worded as `other` when they are in digits. */
const COUNTS = Array.from({ length: 1001 }, (_, count) => count)

/** The plural categories that a message needs in a language, and lacks. `=2` can stand for `two`. */
export function missingPlurals(message: string, locale: string): string[] {
  const missing = new Set<string>()

  function visit(elements: readonly MessageFormatElement[]): void {
    for (const element of elements) {
      if (element.type === TYPE.tag) visit(element.children)
      if (element.type !== TYPE.plural && element.type !== TYPE.select) continue
      for (const { value } of Object.values(element.options)) visit(value)
      if (element.type === TYPE.select) continue
      for (const [count, category] of categoriesOf(locale, element.pluralType).entries()) {
        if (!element.options[category] && !element.options[`=${count}`]) missing.add(category)
      }
    }
  }

  visit(parse(message))
  return [...missing]
}

const known = new Map<string, string[]>()

/** By count. */
function categoriesOf(locale: string, type: Intl.PluralRuleType = 'cardinal'): string[] {
  const key = `${locale} ${type}`
  if (!known.has(key)) {
    const rules = new Intl.PluralRules(locale, { type })
    known.set(
      key,
      COUNTS.map((count) => rules.select(count)),
    )
  }
  return known.get(key)!
}
