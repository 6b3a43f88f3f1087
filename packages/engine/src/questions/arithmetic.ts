import { isWhole } from '../input.ts'
import { QUESTION_LIMITS, type Question } from './question.ts'

/** Questions that need no typing. `tables` holds whole numbers from 1 to {@link MAX_TIMES_TABLE}. */
export type Arithmetic =
  | { readonly kind: 'sums'; readonly within: 10 | 20 | 100 }
  | { readonly kind: 'times'; readonly tables: readonly number[] }
  | { readonly kind: 'division'; readonly tables: readonly number[] }

export const MAX_TIMES_TABLE = 20

const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1)

/** Always the same, whatever the order of `tables`. Throws if the choice is not one of the above. */
export function arithmeticQuestions(arithmetic: Arithmetic): readonly Question[] {
  if (arithmetic.kind === 'sums') return sums(arithmetic.within)
  const { kind, tables } = arithmetic
  if (tables.length === 0 || !tables.every((table) => isWhole(table, 1, MAX_TIMES_TABLE))) {
    throw new RangeError(`Give one table or more, each from 1 to ${MAX_TIMES_TABLE}.`)
  }
  return upTo(MAX_TIMES_TABLE)
    .filter((table) => tables.includes(table))
    .flatMap((table) =>
      upTo(12).map((times) =>
        kind === 'times'
          ? question(`${times} × ${table}`, times * table)
          : question(`${times * table} ÷ ${table}`, times),
      ),
    )
}

/** Every sum of two numbers from 1 up or, where those are too many for a set, an even spread. */
function sums(within: number): Question[] {
  if (![10, 20, 100].includes(within)) throw new RangeError('Sums are within 10, 20 or 100.')
  const all = upTo(within).flatMap((total) =>
    upTo(total - 1).map((first) => question(`${first} + ${total - first}`, total)),
  )
  const stride = Math.ceil(all.length / QUESTION_LIMITS.questions)
  return all.filter((_, index) => index % stride === 0)
}

function question(sum: string, answer: number): Question {
  return { text: `${sum} = ?`, answers: [String(answer)] }
}
