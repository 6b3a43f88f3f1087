import { asciiDigits } from '../digits.ts'
import { type Decimal, decimalOf, isWithin, readDecimals, writeDecimal } from './decimal.ts'
import { QUESTION_LIMITS, type Question } from './question.ts'

/** Whether a picked option, given as its text, or a typed answer is right. */
export function isRight(question: Question, given: string): boolean {
  // Options may differ in case alone, as where the question is about capitals.
  if (question.options) return question.answers.includes(given)
  const typed = fold(given)
  const values = valuesOf(typed)
  const tolerance = decimalOf(question.tolerance ?? 0)
  return question.answers.map(fold).some((answer) => {
    if (answer === typed) return true
    return valuesOfAnswer(answer).some((a) => values.some((b) => isWithin(a, b, tolerance)))
  })
}

/** The same for typed answers that count as the same, such as ` 0,50` and `.5`. Not for showing. */
export function normalAnswer(given: string): string {
  const typed = fold(given)
  const values = valuesOf(typed)
  return values.length === 1 ? writeDecimal(values[0]!) : typed
}

/** Whether an answer is marked by its value. */
export function isNumber(answer: string): boolean {
  return valuesOf(fold(answer)).length > 0
}

function valuesOf(folded: string): Decimal[] {
  return folded.length > QUESTION_LIMITS.answer ? [] : readDecimals(folded)
}

/** A teacher's `3.142` is never 3142, though `1.500` may be 1500: few decimals end in a zero. */
function valuesOfAnswer(folded: string): Decimal[] {
  const values = valuesOf(folded)
  return /\.\d\d[1-9]$/.test(folded) ? values.slice(0, 1) : values
}

/** Soft hyphens, marks of direction and the like. Joiners stay, since they are part of spelling. */
const UNSEEN = /(?!\p{Join_Control})\p{Default_Ignorable_Code_Point}/gu

/** Text without the differences that marking ignores. */
function fold(text: string): string {
  return (
    asciiDigits(text)
      .replace(UNSEEN, '')
      // Compatibility forms would make 10² into 102, 11₂ into 112 and 1½ into 11/2.
      .replace(/(?<=\p{Nd})(?=[⁰¹²³⁴-⁻])/gu, '^')
      .replace(/(?<=\p{Nd})(?=[₀-₉])/gu, '_')
      .replace(/(?<=\p{Nd})(?=[¼-¾⅐-⅞])/gu, ' ')
      .normalize('NFKD')
      // By way of capitals, so that ß is ss and ς is σ. Turkish İ leaves its dot behind.
      .toLowerCase()
      .toUpperCase()
      .toLowerCase()
      .replaceAll('i\u0307', 'i')
      .normalize('NFKC')
      // Phones put in curly quotes and long dashes unasked.
      .replace(/[‐-―−]/g, '-')
      .replace(/[‘’ʼ]/g, "'")
      .replace(/[“”„]/g, '"')
      .replaceAll('⁄', '/')
      .replaceAll('،', ',')
      .replace(/\s+/g, ' ')
      .trim()
  )
}
