import type { Tally } from '../tally.ts'
import type { Tape } from '../tape.ts'
import type { Words } from '../words.ts'
import type { Race } from './race-steps.ts'

const NEVER = 0x7fffffff

/**
 * Tokens that never meet need not take turns. They take the tape's words in rotation, and each
 * keeps its own time, `turn * 8 + seat`, which orders its rolls as a table would. Once enough have
 * finished, any token that lags catches up, and each is wound back to the time of the last roll.
 */
export function playRace(race: Race, words: Words, tape: Tape, games: number, tally: Tally): void {
  const { steps, firstStep, players, finishers, rollsBy } = race
  const { count, length } = words
  /** By seat: the time of the roll that finished it, and where its trail ends. */
  const finishTimes = new Int32Array(players)
  const ends = new Int32Array(players)
  let unplayed = games
  /** By position: the step before that word, and its token's time after that step. */
  let trail = new Int32Array(0)
  let times = new Int32Array(0)

  // A game that runs off the window is played again, from the same words, once it has moved on.
  for (let began = 0; ; began = tape.advance(began)) {
    const { window } = tape
    if (trail.length < window.length) {
      trail = new Int32Array(window.length + players)
      times = new Int32Array(trail.length)
    }

    playing: for (;;) {
      for (let seat = 0; seat < players; seat++) {
        trail[began + seat] = firstStep
        times[began + seat] = seat
        finishTimes[seat] = NEVER
      }
      let at = began
      let won = NEVER
      let over = 0
      for (let left = finishers; left > 0; left--) {
        let step: number
        let time: number
        do {
          if (at >= window.length) break playing
          step = steps[(Math.imul(trail[at]! & 0x7fff, count) + window[at]!) | 0]!
          time = (times[at]! + ((step >> 23) & 0x78)) | 0
          trail[(at + players) | 0] = step
          times[(at + players) | 0] = time
          at = (at + 1) | 0
        } while (step >= 0)
        finishTimes[time & 7] = time - 8
        ends[time & 7] = at + players - 1
        won = Math.min(won, time - 8)
        over = Math.max(over, time - 8)
      }

      let used = at
      for (let latest = at; latest < at + players; latest++) {
        let time = times[latest]!
        const seat = time & 7
        if (finishTimes[seat] !== NEVER) continue
        let end = latest
        while (time < over) {
          if (end >= window.length) break playing
          const step = steps[(Math.imul(trail[end]! & 0x7fff, count) + window[end]!) | 0]!
          time = (time + ((step >> 23) & 0x78)) | 0
          used = Math.max(used, end + 1)
          end = (end + players) | 0
          trail[end] = step
          times[end] = time
          if (step >= 0) continue
          finishTimes[seat] = time - 8
          won = Math.min(won, time - 8)
          if (time - 8 < over) {
            const before = over
            over = 0
            for (let other = 0; other < players; other++) {
              if (finishTimes[other]! < before) over = Math.max(over, finishTimes[other]!)
            }
          }
          break
        }
        ends[seat] = end
      }

      let span = 0
      let rolls = 0
      for (let seat = 0; seat < players; seat++) {
        let end = ends[seat]!
        let step = trail[end]!
        let early = (over - times[end]! + ((step >> 23) & 0x78)) | 0
        while (early < 0) {
          end = (end - players) | 0
          step = trail[end]!
          early = (early + ((step >> 23) & 0x78)) | 0
        }
        span = (span + end - began - seat) | 0
        rolls = (rolls + rollsBy[((step >> 11) & 0x7ff0) | Math.min(early >> 3, 15)]!) | 0
      }
      rolls += Math.imul(((span / players) | 0) - players, length)

      if (rolls > tally.longest && !tally.noteLongest(rolls, tape.passed + began)) return
      tally.histogram[rolls]!++
      tally.wins[won & 7]!++
      if (--unplayed === 0) return
      began = used
    }

    // Every roll of the token that lags most is part of the game.
    const atLeast = (Math.floor((window.length - began) / players) - 1) * length
    if (atLeast > tally.maxRolls && !tally.noteLongest(atLeast, 0)) return
  }
}
