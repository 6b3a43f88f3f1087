import { isDeepStrictEqual } from 'node:util'
import { verifyGame } from '@ladders/fair-dice'
import { BOT_LEVELS } from '@ladders/protocol'
import type { Answer, Decision, PrismaClient, Turn } from '../src/generated/client.ts'
import type { Kind } from './kinds.ts'
import { type Player, productIn } from './player.ts'

export interface Match {
  readonly kind: Kind
  readonly players: readonly [Player, Player]
  /** Each answer to the request that created the game. */
  codes: string[]
}

/** What is wrong with a game as its players saw it and as the API exports it. */
export async function auditPlay({ players, codes }: Match): Promise<string[]> {
  const faults = players.flatMap(({ complaints }) => complaints)
  if (new Set(codes).size !== 1) return [...faults, `its creation gave the codes [${codes}]`]
  const stuck = players.find(({ view }) => view?.status !== 'finished')
  if (stuck) return [...faults, `it hangs: ${stuck.view?.status} at version ${stuck.view?.version}`]

  const [file] = await players[0].insist((games) => games.export.query({ code: codes[0]! }))
  const verdict = verifyGame(file, { commitment: players[1].commitment })
  if (!verdict.ok) return [...faults, `it does not verify: ${verdict.error.message}`]
  const [filed, seen] = [verdict.value.file, players[1].view!].map(({ turns }) =>
    turns.map(({ step, chosenBy, right, answeredBy }) => [step, chosenBy, right, answeredBy]),
  )
  return isDeepStrictEqual(filed, seen) ? faults : [...faults, 'its file holds other decisions']
}

/** What is wrong with a game's rows, given all that its players were shown. */
export async function auditRows(
  prisma: PrismaClient,
  { players, codes }: Match,
): Promise<string[]> {
  const where = { game: { code: codes[0] ?? '' } }
  const rows = await prisma.turn.findMany({ where, orderBy: { index: 'asc' } })
  const decisions = await prisma.decision.findMany({ where })
  const faults = new Set([
    ...choiceFaults(players, rows, decisions),
    ...answerFaults(players, rows, decisions, await prisma.answer.findMany({ where })),
  ])
  if (rows.some(({ index }, at) => index !== at)) faults.add('its stored turns have a gap')
  for (const { sightings, view, done } of players) {
    if (done && view?.turns.length !== rows.length) faults.add('a player missed stored turns')
    for (const { index, version, faces, by, at, step = null, chosenBy = null } of sightings) {
      const row = rows[index]
      const stored = row && [
        row.version,
        row.faces,
        row.by,
        row.at.getTime(),
        row.step,
        row.chosenBy,
      ]
      if (isDeepStrictEqual(stored, [version, faces, by, at, step, chosenBy])) continue
      faults.add(`roll ${index} was seen, but ${row ? 'another is' : 'is not'} stored`)
    }
  }
  return [...faults]
}

/** A roll that waited on a decision is the roll that is played, and with a step that was asked for first. */
function* choiceFaults(
  players: readonly Player[],
  turns: Turn[],
  decisions: Decision[],
): Generator<string> {
  const opened = new Map(decisions.map((row) => [`${row.kind} ${row.index}`, row]))
  for (const { kind, index, version, faces, by, at } of players.flatMap(
    ({ openRolls }) => openRolls,
  )) {
    const row = opened.get(`${kind} ${index}`)
    const stored = row && [row.version, row.faces, row.by, row.at.getTime()]
    if (isDeepStrictEqual(stored, [version, faces, by, at])) continue
    yield `roll ${index} was seen open, but ${row ? 'another is' : 'is not'} stored`
  }
  for (const { index, seat, faces, by, step, chosenBy, right } of turns) {
    for (const [kind, decided] of Object.entries({ choose: step, ask: right })) {
      const row = opened.get(`${kind} ${index}`)
      const rolled = row && [row.seat, row.faces, row.by]
      if (isDeepStrictEqual(rolled, decided === null ? undefined : [seat, faces, by])) continue
      yield `roll ${index} was not played as it was rolled`
    }
    if (chosenBy === 'player' && !players[seat]?.picks.get(index)?.includes(step!)) {
      yield `roll ${index} has a step that was not asked for first`
    }
  }
}

/** Each roll has one question whoever looks and whenever, and one answer, which was given first. */
function* answerFaults(
  players: readonly Player[],
  turns: Turn[],
  decisions: Decision[],
  answers: Answer[],
): Generator<string> {
  const seen = players.flatMap(({ sightings, openRolls }) => [...sightings, ...openRolls])
  for (const { index, version, seat, right, answeredBy } of turns) {
    const drawn = decisions.find((row) => row.kind === 'ask' && row.index === index)?.question
    const answer = answers.find((row) => row.version === version)
    if ((drawn ?? null) !== (answer?.question ?? null)) yield `roll ${index} lost its question`
    const asked = seen.flatMap((one) => (one.index === index && one.question) || [])
    if (new Set(asked.map(({ text }) => text)).size > 1) yield `roll ${index} had two questions`
    if (answeredBy !== 'player') continue
    if (!players[seat]?.answers.get(index)?.includes(answer?.given ?? '')) {
      yield `roll ${index} has an answer that was not given first`
    } else if (right !== (answer!.given === productIn(asked[0]!)))
      yield `roll ${index} is mismarked`
  }
  for (const { index, version, marking } of players.flatMap(({ sightings }) => sightings)) {
    const answer = answers.find((row) => row.version === version)
    if (marking?.given === answer?.given && marking?.right === answer?.right) continue
    yield `roll ${index} was seen with another answer than is stored`
  }
}

/** The ways of choosing and answering that the run never came to, and so says nothing of. */
export async function auditCoverage(prisma: PrismaClient): Promise<string[]> {
  const made = await prisma.$queryRaw<{ chooser: string }[]>`
    SELECT DISTINCT CASE WHEN "chosenBy" = 'bot' THEN level::text ELSE "chosenBy"::text END AS chooser
    FROM "Turn" t JOIN "Seat" s ON s."gameId" = t."gameId" AND position = seat`
  const given = await prisma.turn.groupBy({
    by: ['answeredBy'],
    where: { game: { isRace: false } },
  })
  return [
    ...['player', 'clock', ...BOT_LEVELS]
      .filter((one) => !made.some(({ chooser }) => chooser === one))
      .map((one) => `no choice was made by "${one}"`),
    ...['player', 'clock', 'bot']
      .filter((one) => !given.some(({ answeredBy }) => answeredBy === one))
      .map((one) => `no answer was given by "${one}"`),
  ]
}
