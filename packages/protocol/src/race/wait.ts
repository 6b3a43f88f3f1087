// How long a wrong answer stays on a pupil's screen before they may roll again.
import type { Question } from '@ladders/engine/questions'

/** The least time in which the right answer can be taken in, and the most that is given for it. */
const READING_MS = { least: 3000, most: 10_000 }
/** The time that a fair try at a question takes. It includes the roll of the dice. */
const THINKING_MS = { least: 5000, most: 10_000 }
const CHARACTER_MS = 40
/** What each recent guess adds to the wait after another, and the most that they add together. */
const GUESSING_MS = { each: 3000, most: 12_000 }

/** A guess is recent for this many rolls. */
export const RECENT_ROLLS = 8

function timeFor(texts: readonly string[], { least, most }: typeof READING_MS): number {
  return Math.min(most, least + CHARACTER_MS * texts.join('').length)
}

/** How long a fair try at a question takes. A wrong answer that comes sooner is waited on for longer. */
export function thinkingMs({ text, options = [] }: Question): number {
  return timeFor([text, ...options], THINKING_MS)
}

/** Whether a wrong answer came too soon to have been thought about. */
export function isGuess(question: Question, tookMs: number): boolean {
  return tookMs < thinkingMs(question) / 2
}

/**
 * The wait after a wrong answer that took `tookMs`: time to read the right one, and the thinking time
 * that was skipped, divided by the chance that a blind pick is wrong. So a guesser loses on wrong
 * picks, on average, all that they save on lucky ones. Guessing is then no faster than thinking,
 * however soon the guess comes, and even for someone who never misses a question twice. Whoever took
 * their time waits only to read. Some questions take longer than their length suggests, so a guess
 * that follows `recentGuesses` others costs more still.
 */
export function waitAfterWrong(question: Question, tookMs: number, recentGuesses = 0): number {
  const { options, answers, explanation = '' } = question
  const wrongOptions = options ? Math.max(1, options.length - answers.length) : 1
  const skipped = Math.max(0, thinkingMs(question) - Math.max(0, tookMs))
  const reading = timeFor([answers[0]!, explanation], READING_MS)
  const { each, most } = GUESSING_MS
  const guessing = isGuess(question, tookMs) ? Math.min(most, each * recentGuesses) : 0
  return Math.ceil(reading + guessing + (skipped * (options?.length ?? 1)) / wrongOptions)
}
