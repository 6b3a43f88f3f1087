// The teacher's report, from the answers that were stored.
import { normalAnswer, type Question } from '@ladders/engine/questions'
import { type Refused, refused } from '../refusals.ts'
import { isRacing, type RaceGame } from './race-game.ts'
import {
  MARK_CHARACTERS,
  type PupilResult,
  type QuestionResult,
  type RaceReport,
  REPORT_TEXT_LENGTH,
  type Score,
} from './report.ts'

/** An answer as it is stored, or with `count` several that are alike. */
export interface StoredAnswer {
  readonly seat: number
  readonly question: number
  /** `null` once erased. It is not read if the answer was right. */
  readonly given: string | null
  readonly right: boolean
  readonly count?: number
}

/** A refusal, unless the person teaches the race and has not deleted its report. */
export function unlessReported({ hostId, race }: RaceGame, userId: string): Refused | null {
  if (hostId !== userId) return refused('not-teacher')
  return race.settings.reportDeleted ? refused('report-deleted') : null
}

/** The report on a race's answers so far, given in any order. Check {@link unlessReported} first. */
export function reportOf(game: RaceGame, stored: readonly StoredAnswer[]): RaceReport {
  const { settings } = game.race
  const { name, list } = game.questions!
  // Answers may have been read later than the game was, and be from a pupil whom it lacks.
  const answers = stored.filter(({ seat }) => seat < game.seats.length)
  const byQuestion = [...grouped(answers, ({ question }) => question)].sort(([a], [b]) => a - b)
  const columns = new Map(byQuestion.map(([question], column) => [question, column]))
  const bySeat = grouped(answers, ({ seat }) => seat)
  return {
    code: game.code,
    version: game.version,
    status: game.status,
    questionsName: name,
    questionCount: list.length,
    minutes: settings.minutes,
    startedAt: game.startedAt,
    endedAt: game.endedAt,
    namesErased: settings.namesErased,
    ...scoreOf(answers),
    questions: byQuestion.map(([index, own]) => questionResult(index, list[index]!, own)),
    pupils: game.seats
      .filter((seat) => isRacing(seat) || bySeat.has(seat.id))
      .map(({ id }) => pupilResult(game, id, bySeat.get(id) ?? [], columns)),
  }
}

function grouped<Key>(
  answers: readonly StoredAnswer[],
  keyOf: (answer: StoredAnswer) => Key,
): Map<Key, StoredAnswer[]> {
  const groups = new Map<Key, StoredAnswer[]>()
  for (const answer of answers) {
    const key = keyOf(answer)
    if (!groups.get(key)?.push(answer)) groups.set(key, [answer])
  }
  return groups
}

function countOf(answers: readonly StoredAnswer[]): number {
  return answers.reduce((sum, { count = 1 }) => sum + count, 0)
}

function scoreOf(answers: readonly StoredAnswer[]): Score {
  return { answered: countOf(answers), right: countOf(answers.filter(({ right }) => right)) }
}

function questionResult(
  index: number,
  question: Question,
  answers: readonly StoredAnswer[],
): QuestionResult {
  const wrong = answers.filter(({ right }) => !right)
  const pupilsIn = (some: readonly StoredAnswer[]) => new Set(some.map(({ seat }) => seat)).size
  return {
    index,
    text: shortened(question.text),
    answer: shortened(question.answers[0]!),
    ...scoreOf(answers),
    pupils: pupilsIn(answers),
    missedBy: pupilsIn(wrong),
    commonestWrong: commonestOf(question, wrong),
  }
}

/** Typed answers that would be marked alike count as one, shown as it was most often typed. */
function commonestOf(
  { options }: Question,
  wrong: readonly StoredAnswer[],
): QuestionResult['commonestWrong'] {
  const known = wrong.filter(({ given }) => given !== null)
  if (known.length === 0) return null
  const alike = largest(grouped(known, ({ given }) => (options ? given! : normalAnswer(given!))))
  const [usual] = largest(grouped(alike, ({ given }) => given!))
  return { given: shortened(usual!.given!), count: countOf(alike) }
}

/** A tie goes by the key, so that the order of the rows does not matter. */
function largest(groups: Map<string, StoredAnswer[]>): StoredAnswer[] {
  const counted = [...groups].map(([key, answers]) => ({ key, answers, count: countOf(answers) }))
  return counted.sort((a, b) => b.count - a.count || (a.key < b.key ? -1 : 1))[0]!.answers
}

function pupilResult(
  { seats, race }: RaceGame,
  seatId: number,
  answers: readonly StoredAnswer[],
  columns: ReadonlyMap<number, number>,
): PupilResult {
  const { right, wrong, mixed, unasked } = MARK_CHARACTERS
  const marks = new Array<string>(columns.size).fill(unasked)
  for (const answer of answers) {
    const column = columns.get(answer.question)!
    const mark = answer.right ? right : wrong
    marks[column] = marks[column] === unasked || marks[column] === mark ? mark : mixed
  }
  const seat = seats[seatId]!
  const { laps, square } = race.racers[seatId]!
  const removed = !isRacing(seat)
  return {
    seatId,
    name: seat.name,
    ...scoreOf(answers),
    laps,
    square,
    removed,
    marks: marks.join(''),
  }
}

/** It never ends in half of a surrogate pair. */
function shortened(text: string): string {
  if (text.length <= REPORT_TEXT_LENGTH) return text
  return `${text.slice(0, REPORT_TEXT_LENGTH - 1).replace(/[\ud800-\udbff]$/, '')}…`
}
