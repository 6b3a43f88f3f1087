import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser'
import { LIST_PARAMETER } from './wording.ts'

/** How a message uses one of its parameters. */
export interface Parameter {
  readonly type: 'text' | 'choice' | 'number' | 'list' | 'tag'
  /** Whether its value is shown, rather than only choosing between wordings. */
  readonly shown: boolean
}

/** The parameters of a message in ICU syntax, by name. Throws if it cannot be read or formatted. */
export function parametersOf(message: string): Map<string, Parameter> {
  const found = new Map<string, Parameter>()

  function add(written: string, type: Parameter['type'], shown: boolean): void {
    const [, list, use] = LIST_PARAMETER.exec(written) ?? []
    if (list && (use === 'count') !== (type === 'number')) {
      throw new Error(`{${written}} is ${use === 'count' ? 'a number' : 'text'}`)
    }
    const name = list ?? written
    const earlier = found.get(name)
    found.set(name, {
      type: list ? 'list' : earlier?.type === 'number' ? 'number' : type,
      shown: shown || earlier?.shown === true,
    })
  }

  function visit(elements: readonly MessageFormatElement[], counted?: string): void {
    for (const element of elements) {
      if (element.type === TYPE.literal) continue
      if (element.type === TYPE.argument) add(element.value, 'text', true)
      else if (element.type === TYPE.pound) add(counted!, 'number', true)
      else if (element.type === TYPE.number) {
        if (typeof element.style === 'string' && element.style !== 'plain') {
          throw new Error(`the number style "${element.style}" is unknown`)
        }
        add(element.value, 'number', true)
      } else if (element.type === TYPE.select || element.type === TYPE.plural) {
        const isPlural = element.type === TYPE.plural
        add(element.value, isPlural ? 'number' : 'choice', false)
        for (const { value } of Object.values(element.options)) {
          visit(value, isPlural ? element.value : counted)
        }
      } else if (element.type === TYPE.tag) {
        add(element.value, 'tag', true)
        visit(element.children, counted)
      } else throw new Error('dates and times are not supported')
    }
  }

  visit(parse(message))
  return found
}
