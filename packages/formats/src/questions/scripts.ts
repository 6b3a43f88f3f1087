const PLAIN = '0123456789+-−=()'
const SCRIPTS = {
  raised: { mark: '^', plain: `${PLAIN}n`, small: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ' },
  lowered: { mark: '_', plain: PLAIN, small: '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎' },
}

/** Superscript or subscript as plain text, so that 10² does not become 102. */
export function inScript(text: string, script: 'raised' | 'lowered'): string {
  const { mark, plain, small } = SCRIPTS[script]
  return text.replace(/\S+/g, (word) => {
    const letters = [...word].map((letter) => small[plain.indexOf(letter)])
    if (!letters.includes(undefined)) return letters.join('')
    // Word processors raise the end of 1st, 2nd and 1er.
    if (script === 'raised' && /^(?:st|nd|rd|th|er|e|ème)$/.test(word)) return word
    return word.length > 1 ? `${mark}(${word})` : mark + word
  })
}
