import { setTimeout as sleep } from 'node:timers/promises'
import { createEmbeddedDatabase, type ServerProcess, spawnServer } from '@ladders/api/testing'
import { quantile } from '../server/measure.ts'
import { cpuSeconds, peakMegabytes } from '../server/usage.ts'
import { ANSWER_MS, type Sample, SchoolClass } from './school.ts'

const CLASSES = 40
const PUPILS = 35
const ADDRESSES = ['198.18.0.1', '198.18.0.2']
const ARRIVAL_MS = 30_000
const WARM_UP_MS = 10_000
const TIMED_MS = 60_000
const TARGET_P99_MS = 100

/** How one process on the embedded database serves many classes. Times are in milliseconds. */
export interface ClassesResult {
  readonly classes: number
  readonly pupils: number
  /** Pupils and teachers who had any request refused. */
  readonly refused: number
  /** From a pupil's sign-in to their seat. */
  readonly joinP99Ms: number
  readonly answersPerSecond: number
  /** Of rolls and answers. */
  readonly p50Ms: number
  readonly p99Ms: number
  readonly maxMs: number
  readonly reportP99Ms: number
  /** How late the load generator itself was. It is part of each delay. */
  readonly generatorP99Ms: number
  /** Of one core, with the database. */
  readonly serverCpuPercent: number
  readonly peakMb: number
  /** Answers that were acknowledged, less those in the reports. */
  readonly lostAnswers: number
}

/** Runs the built server, with its default limits, and has every class arrive and race at once. */
export async function measureClasses(): Promise<ClassesResult> {
  const database = await createEmbeddedDatabase()
  const server = await spawnServer({ ...database.env, PROXIES: '1' })
  const classes: SchoolClass[] = []
  try {
    while (classes.length < CLASSES) {
      classes.push(await SchoolClass.open(server.url, ADDRESSES[classes.length % 2]!))
    }
    return await timeLesson(server, classes)
  } finally {
    for (const one of classes) one.close()
    await server.stop('SIGTERM')
    await database.remove()
  }
}

async function timeLesson({ pid }: ServerProcess, classes: SchoolClass[]): Promise<ClassesResult> {
  const refusals: unknown[] = []
  const all = (work: Promise<void>[]) =>
    Promise.all(work.map((one) => one.catch((error) => refusals.push(error))))

  const joins: number[] = []
  async function arrive(_: unknown, number: number): Promise<void> {
    await sleep((ARRIVAL_MS * number) / (CLASSES * PUPILS))
    const start = performance.now()
    await classes[number % CLASSES]!.admit(`Pupil ${number}`)
    joins.push(performance.now() - start)
  }
  await all(Array.from({ length: CLASSES * PUPILS }, arrive))
  await all(classes.map((one) => one.start()))

  const begun = performance.now()
  const [from, until] = [begun + WARM_UP_MS, begun + WARM_UP_MS + TIMED_MS]
  const playing = all(classes.flatMap((one, at) => one.play(begun, until, at / CLASSES)))
  await sleep(WARM_UP_MS)
  const cpuBefore = cpuSeconds(pid)
  await sleep(TIMED_MS)
  const cpu = cpuSeconds(pid) - cpuBefore
  await playing
  for (const refusal of new Set(refusals.map(String))) console.error(refusal)

  const samples = classes.flatMap((one) => one.samples)
  const timed = samples.filter(({ dueAt }) => dueAt >= from && dueAt < until)
  const answersIn = (some: Sample[]) => some.filter(({ request }) => request === 'answer').length
  const plays = timed.filter(({ request }) => request !== 'report').map(({ ms }) => ms)
  const reports = timed.filter(({ request }) => request === 'report').map(({ ms }) => ms)
  const lateness = timed.map(({ lateMs }) => lateMs)
  const stored = await Promise.all(classes.map((one) => one.storedAnswers()))
  return {
    classes: CLASSES,
    pupils: joins.length,
    refused: refusals.length,
    joinP99Ms: quantile(joins, 0.99),
    answersPerSecond: Math.round((1000 * answersIn(timed)) / TIMED_MS),
    p50Ms: quantile(plays, 0.5),
    p99Ms: quantile(plays, 0.99),
    maxMs: quantile(plays, 1),
    reportP99Ms: quantile(reports, 0.99),
    generatorP99Ms: quantile(lateness, 0.99),
    serverCpuPercent: Math.round((100_000 * cpu) / TIMED_MS),
    peakMb: peakMegabytes(pid),
    lostAnswers: stored.reduce((left, count) => left - count, answersIn(samples)),
  }
}

export function describeClasses(result: ClassesResult): string {
  const { classes, pupils, p50Ms, p99Ms, maxMs, refused, lostAnswers } = result
  return [
    `${pupils} pupils in ${classes} classes, each answering every ${ANSWER_MS / 1000} s (target: p99 under ${TARGET_P99_MS} ms, nobody refused)`,
    `  rolls and answers: p50 ${p50Ms} ms, p99 ${p99Ms} ms, slowest ${maxMs} ms, at ${result.answersPerSecond} answers a second`,
    `  refused: ${refused}; answers lost: ${lostAnswers}`,
    `  p99 of joining ${result.joinP99Ms} ms, of the live report ${result.reportP99Ms} ms, of the generator's own delay ${result.generatorP99Ms} ms`,
    `  server: ${result.serverCpuPercent}% of a core, ${result.peakMb} MB at most`,
  ].join('\n')
}
