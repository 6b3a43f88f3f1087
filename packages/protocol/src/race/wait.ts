// How long a wrong answer stays on a pupil's screen before they may roll again.
import type { Question } from '@ladders/engine/questions'

/** The least time in which the right answer can be taken in, and the most that is given for it. */
const READING_MS = { least: 3000, most: 10_000 }
/** The time that a fair try at a question takes. It includes the roll of the dice. */
const THINKING_MS = { least: 5000, most: 10_000 }
const CHARACTER_MS = 40

function timeFor(texts: readonly string[], { least, most }: typeof READING_MS): number {
  return Math.min(most, least + CHARACTER_MS * texts.join('').length)
}

/** How long a fair try at a question takes. A wrong answer that comes sooner is waited on for longer. */
export function thinkingMs({ text, options = [] }: Question): number {
  return timeFor([text, ...options], THINKING_MS)
}

/**
 * The wait after a wrong answer that took `tookMs`: time to read the right one, and the thinking time
 * that was skipped, divided by the chance that a blind pick is wrong. So a guesser loses on wrong
 * picks, on average, all that they save on lucky ones. Guessing is then no faster than thinking,
 * however soon the guess comes, and even for someone who never misses a question twice. Whoever took
 * their time waits only to read.
 */
export function waitAfterWrong(question: Question, tookMs: number): number {
  const { options, answers, explanation = '' } = question
  const wrongOptions = options ? Math.max(1, options.length - answers.length) : 1
  const skipped = Math.max(0, thinkingMs(question) - Math.max(0, tookMs))
  const reading = timeFor([answers[0]!, explanation], READING_MS)
  return Math.ceil(reading + (skipped * (options?.length ?? 1)) / wrongOptions)
}
