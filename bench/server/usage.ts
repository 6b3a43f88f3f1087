import { readdirSync, readFileSync } from 'node:fs'

/** The unit of times in /proc on every Linux that Node runs on. */
const ticksPerSecond = 100

/** The fields of /proc/PID/stat from the third on, or none if the process has gone. */
function statOf(pid: number | string): number[] {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8')
    return stat
      .slice(stat.lastIndexOf(')') + 2)
      .split(' ')
      .map(Number)
  } catch {
    return []
  }
}

/** User and system time so far of a process, all its threads, and its children live or ended. */
export function cpuSeconds(pid: number): number {
  const children = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map(statOf)
    .filter(([, parent]) => parent === pid)
  const ticks = [statOf(pid), ...children].flatMap((fields) => fields.slice(11, 15))
  return ticks.reduce((sum, part) => sum + part) / ticksPerSecond
}

/** The most memory that a process has had resident. */
export function peakMegabytes(pid: number): number {
  return Math.round(
    Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) / 1024,
  )
}
