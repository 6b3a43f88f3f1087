import { randomInt, randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { pino } from 'pino'
import { openDatabase } from '../src/database/database.ts'
import { readSettings } from '../src/operator/settings.ts'
import { auditCoverage, auditPlay, auditRows, type Match } from './audit.ts'
import { ClassRace } from './class-race.ts'
import { Connection } from './connection.ts'
import { Fleet } from './fleet.ts'
import { KINDS } from './kinds.ts'
import { Pace } from './pace.ts'
import { Player } from './player.ts'

export interface Scenario {
  readonly database: Record<string, string>
  readonly processes: number
  readonly games: number
  readonly races: number
  /** How many times each fault strikes. */
  readonly rounds: number
  faults(fleet: Fleet): Record<string, () => unknown>
}

/** About half of all games on the classic board are still running after this many rolls. */
const rollsUnderFire = 44
/** A wait ends once nobody has heard anything for this long. */
const quietMs = { betweenFaults: 1500, beforeGivingUp: 45_000 }

async function setUp(match: Match): Promise<void> {
  const [host, friend] = match.players
  const { bot, ...setup } = match.kind
  const seats = [{ name: 'Ana' }, ...(bot ? [{ bot: true as const, level: bot }] : [])]
  const request = { requestId: randomUUID(), seats, ...setup }
  match.codes = (await host.insist((games) => games.create.mutate(request))).map(({ code }) => code)
  const code = match.codes[0]!
  host.follow(code)
  if (!bot) await friend.insist((games) => games.join.mutate({ code, name: 'Bo' }))
  friend.follow(code)
  await host.insist((games) => games.start.mutate({ code }))
}

async function until(pace: Pace, quiet: number, condition: () => boolean): Promise<void> {
  let [heard, since] = [pace.heard, Date.now()]
  while (!condition() && Date.now() - since < quiet) {
    await sleep(2)
    if (pace.heard !== heard) [heard, since] = [pace.heard, Date.now()]
  }
}

async function play(
  scenario: Scenario,
  fleet: Fleet,
  matches: Match[],
  races: ClassRace[],
): Promise<void> {
  const pace = new Pace()
  for (let number = 0; number < scenario.games; number++) {
    const kind = KINDS[number % KINDS.length]!
    // So that it is no matter of luck whether a fault finds a decision open.
    const alwaysStalls = number < KINDS.length && !kind.bot
    const player = async () =>
      new Player(await Connection.open(fleet, `198.51.100.${number % 250}`), pace, alwaysStalls)
    matches.push({ kind, players: await Promise.all([player(), player()]), codes: [] })
  }
  while (races.length < scenario.races) races.push(await ClassRace.open(fleet, '203.0.113.1'))
  const racing = Promise.all(races.map((race) => race.run(pace, rollsUnderFire)))
  const running = () => matches.filter(({ players }) => !players.every(({ done }) => done)).length
  const open = () => matches.filter(({ players }) => players[0].view?.openRoll).length
  for (const match of matches) {
    setUp(match).catch((error) => match.players[0].complaints.push(`${error}`))
  }

  // The first fault strikes while games are being set up, and the others in play.
  const faults = Object.entries(scenario.faults(fleet))
  const strikes = faults.length * scenario.rounds
  const rolls = Math.ceil(rollsUnderFire / strikes)
  for (let strike = 0; strike < strikes; strike++) {
    const [name, inflict] = faults[strike % faults.length]!
    const moment = pace.heard + running() * randomInt(1, rolls + 1)
    pace.allow(rolls)
    await until(pace, quietMs.betweenFaults, () => pace.heard >= moment)
    if (running() === 0) throw new Error(`No game was left to suffer: ${name}`)
    if (strike > 0 && strike <= faults.length) {
      await until(pace, quietMs.beforeGivingUp, () => open() > 0)
      if (open() === 0) throw new Error(`No decision was open to suffer: ${name}`)
    }
    console.log(`  ${name}, with ${running()} games running and ${open()} decisions open`)
    await inflict()
    pace.strike()
    const caughtUp = ({ view, done }: Player) =>
      done || (view?.turns.length ?? 0) >= rolls * (strike + 1)
    await until(pace, quietMs.betweenFaults, () =>
      matches.every(
        ({ kind, players }) =>
          kind.bot || players.some(({ isStalling }) => isStalling) || players.every(caughtUp),
      ),
    )
  }
  pace.release()
  await until(pace, quietMs.beforeGivingUp, () => running() === 0)
  await racing
}

/** Plays games while faults strike, and gives everything that went wrong. */
export async function runScenario(scenario: Scenario): Promise<string[]> {
  const fleet = new Fleet(scenario.database)
  const matches: Match[] = []
  const races: ClassRace[] = []
  const faults: string[] = []
  const note = (code: string | undefined, found: string[]) =>
    faults.push(...found.map((fault) => `game ${code}: ${fault}`))
  try {
    await fleet.start(scenario.processes)
    await play(scenario, fleet, matches, races)
    for (const match of matches) note(match.codes[0], await auditPlay(match))
    for (const race of races) note(race.code, await race.auditPlay())
  } finally {
    for (const { players } of matches) for (const player of players) player.close()
    for (const race of races) race.close()
    await fleet.stop()
  }

  const { prisma, close } = await openDatabase(readSettings(scenario.database), pino())
  for (const match of matches) note(match.codes[0], await auditRows(prisma, match))
  for (const race of races) note(race.code, await race.auditRows(prisma))
  const games = await prisma.game.count()
  if (games !== matches.length + races.length) faults.push(`${games} games are stored`)
  faults.push(...(await auditCoverage(prisma)))
  const [turns, byClock, choices, chosenByClock, answers] = [
    await prisma.turn.count(),
    await prisma.turn.count({ where: { by: 'clock' } }),
    await prisma.decision.count({ where: { kind: 'choose' } }),
    await prisma.turn.count({ where: { chosenBy: 'clock' } }),
    await prisma.answer.count(),
  ]
  const inRaces = await prisma.answer.count({ where: { game: { isRace: true } } })
  await close()
  console.log(`  ${games} games and ${turns} turns stored, ${byClock} rolled by the clock`)
  console.log(`  ${choices} choices, ${chosenByClock} made by the clock; ${answers} answers`)
  console.log(`  ${races.length} of the games were class races, with ${inRaces} of the answers`)
  return [...new Set(faults), ...fleet.errors()]
}
