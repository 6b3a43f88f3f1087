import { setTimeout as sleep } from 'node:timers/promises'
import type { BoardName, Contender, OpenGame } from './contender.ts'
import { cpuSeconds } from './usage.ts'

export interface Load {
  readonly board: BoardName
  readonly games: number
  /** People who follow each game without playing. */
  readonly onlookers?: number
  readonly warmUpMs: number
  readonly timedMs: number
  /** From one roll of a game to its next. Without it, games roll as fast as they can. */
  readonly periodMs?: number
}

export interface Figures {
  readonly turns: number
  readonly turnsPerSecond: number
  readonly p50Ms: number
  readonly p99Ms: number
  /** How late the load generator itself was in sending paced rolls. It is part of their delay. */
  readonly generatorP99Ms: number
  /** CPU microseconds a turn. */
  readonly serverUs: number
  readonly databaseUs: number
  readonly turnsPerCpuSecond: number
}

/** The value that some share of the others are below, to a tenth. */
export function quantile(values: readonly number[], share: number): number {
  const rank = Math.min(Math.floor(values.length * share), values.length - 1)
  return Number(Float64Array.from(values).sort()[rank]!.toFixed(1))
}

/** Does numbered jobs, some at a time. */
export async function inParallel<Value>(
  jobs: number,
  width: number,
  job: (number: number) => Promise<Value>,
): Promise<Value[]> {
  const values: Value[] = []
  let next = 0
  const worker = async () => {
    for (let number = next++; number < jobs; number = next++) values[number] = await job(number)
  }
  await Promise.all(Array.from({ length: width }, worker))
  return values
}

/** Keeps some games going, replacing each that ends, and times a stretch in the middle. */
export async function measure(
  contender: Contender,
  databasePid: number | null,
  load: Load,
): Promise<Figures> {
  const { board, games, onlookers, periodMs } = load
  const opened = await inParallel(games, 50, (pair) => contender.open(pair, board, onlookers))
  const latencies: number[] = []
  const lateness: number[] = []
  const begun = performance.now()
  let playing = true

  async function play(game: OpenGame, pair: number): Promise<void> {
    let due = begun + ((periodMs ?? 0) * pair) / games
    while (playing) {
      if (periodMs && due > performance.now()) await sleep(due - performance.now())
      // A paced roll counts from when it was due, so that falling behind cannot hide a delay.
      const sent = periodMs ? Math.min(due, performance.now()) : performance.now()
      const late = performance.now() - sent
      const ended = await game.roll()
      lateness.push(late)
      latencies.push(performance.now() - sent)
      due += periodMs ?? 0
      if (ended) {
        game.close()
        game = await contender.open(pair, board, onlookers)
      }
    }
    game.close()
  }

  const reading = () => ({
    server: cpuSeconds(contender.pid),
    database: databasePid === null ? 0 : cpuSeconds(databasePid),
    at: performance.now(),
  })

  async function time(): Promise<Figures> {
    await sleep(load.warmUpMs)
    const [before, first] = [reading(), latencies.length]
    await sleep(load.timedMs)
    const turns = latencies.length - first
    const after = reading()
    const [delays, late] = [latencies.slice(first), lateness.slice(first)]
    playing = false
    const [server, database] = [after.server - before.server, after.database - before.database]
    return {
      turns,
      turnsPerSecond: Math.round((1000 * turns) / (after.at - before.at)),
      p50Ms: quantile(delays, 0.5),
      p99Ms: quantile(delays, 0.99),
      generatorP99Ms: quantile(late, 0.99),
      serverUs: Math.round((1e6 * server) / turns),
      databaseUs: Math.round((1e6 * database) / turns),
      turnsPerCpuSecond: Math.round(turns / (server + database)),
    }
  }

  const [figures] = await Promise.all([time(), ...opened.map(play)])
  return figures
}
