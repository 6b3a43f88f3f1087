import type { GameCounter } from '../counter.ts'
import type { WordStream } from '../word-stream.ts'
import type { Words } from '../words.ts'
import type { Race } from './race-steps.ts'
import { fewNumbers, SHARED_TABLE, SHARED_WINDOW, share } from './shared-arrays.ts'

const NEVER = 0x7fffffff

const sharedRollsBy = /* @__PURE__ */ new Uint8Array(2 ** 13)
const sharedTrack = /* @__PURE__ */ trackFor(SHARED_WINDOW)

/**
 * Tokens that never meet need not take turns. They take the stream's words in rotation, and each
 * keeps its own time, `turn * 8 + seat`, which orders its rolls as the referee would. Once enough have
 * finished, any token that lags catches up, and each is wound back to the time of the last roll.
 */
export function playRace(
  race: Race,
  words: Words,
  stream: WordStream,
  games: number,
  counter: GameCounter,
): void {
  const { players, finishers, firstStep, even } = race
  share(race.steps)
  sharedRollsBy.set(race.rollsBy)
  let track = sharedTrack

  for (let began = 0, played = 0; played < games; ) {
    const used = track.run(began, stream.length, players, finishers, firstStep)
    if (used < 0) {
      // Every roll of the token that lags most is part of the game.
      const atLeast = (Math.floor((stream.length - began) / players) - 1) * words.length
      if (atLeast > counter.maxRolls && !counter.noteLongest(atLeast, 0)) return
      // The game is played again, from the same words, with more after them.
      const { window } = stream
      began = stream.advance(began)
      if (stream.window !== window) track = trackFor(stream.window)
      continue
    }
    const { won, over } = track.result
    const rolls = even
      ? (over >> 3) * players + (over & 7) + 1
      : track.countRolls(began, players, words.length)
    if (rolls > counter.longest && !counter.noteLongest(rolls, stream.passed + began)) return
    counter.histogram[rolls]!++
    counter.wins[won & 7]!++
    began = used
    played++
  }
}

/** The hot loops. `(step >> 24) & 0x78` is the time that a step takes: eight times its turns. */
function trackFor(words: Uint16Array) {
  const arrays = {
    window: words,
    steps: SHARED_TABLE,
    rollsBy: sharedRollsBy,
    /** By position: the step that a token took before that word, and its time after that step. */
    trail: new Int32Array(words.length + 8),
    times: new Int32Array(words.length + 8),
    /** By seat: the time of the roll that finished it, and where its trail ends. */
    finishTimes: fewNumbers(),
    ends: fewNumbers(),
  }
  /** The times of the first finish, and of the one that ends the game. */
  const result = { won: 0, over: 0 }

  /** Plays a game. Gives the position after its last word, or -1 if that is past the limit. */
  function run(began: number, limit: number, seats: number, finishers: number, first: number) {
    const { window, steps, trail, times, finishTimes, ends } = arrays
    const players = seats & 7
    const stop = limit | 0
    let at = began | 0
    for (let seat = 0; seat < players; seat++) {
      trail[(at + seat) | 0] = first
      times[(at + seat) | 0] = seat
      finishTimes[seat] = NEVER
    }

    let won = NEVER
    let over = 0
    for (let left = finishers & 7; left > 0; left--) {
      let step: number
      let time: number
      let end: number
      do {
        if (at >= stop) return -1
        step = steps[(trail[at]! & 0x3ffff) + window[at]!]!
        time = (times[at]! + ((step >> 24) & 0x78)) | 0
        end = (at + players) | 0
        trail[end] = step
        times[end] = time
        at = (at + 1) | 0
      } while (step >= 0)
      time = (time - 8) | 0
      finishTimes[time & 7] = time
      ends[time & 7] = end
      won = Math.min(won, time)
      over = Math.max(over, time)
    }

    let used = at
    for (let place = 0; place < players; place++) {
      let end = (at + place) | 0
      let time = times[end]!
      const seat = time & 7
      if (finishTimes[seat] !== NEVER) continue
      while (time < over) {
        if (end >= stop) return -1
        const step = steps[(trail[end]! & 0x3ffff) + window[end]!]!
        time = (time + ((step >> 24) & 0x78)) | 0
        if (end >= used) used = (end + 1) | 0
        end = (end + players) | 0
        trail[end] = step
        times[end] = time
        if (step >= 0) continue
        time = (time - 8) | 0
        finishTimes[seat] = time
        won = Math.min(won, time)
        if (time < over) over = finishers === 1 ? time : latestFinishBefore(over, players)
        break
      }
      ends[seat] = end
    }
    result.won = won
    result.over = over
    return used
  }

  function latestFinishBefore(time: number, players: number): number {
    const { finishTimes } = arrays
    let latest = 0
    for (let seat = 0; seat < players; seat++) {
      if (finishTimes[seat]! < time) latest = Math.max(latest, finishTimes[seat]!)
    }
    return latest
  }

  /** The rolls of the game just run: each token's whole words, and part of its last one. */
  function countRolls(began: number, seats: number, wordLength: number): number {
    const { trail, times, ends, rollsBy } = arrays
    const players = seats & 7
    const over = result.over | 0
    let span = 0
    let rolls = 0
    for (let seat = 0; seat < players; seat++) {
      let end = ends[seat]!
      let step = trail[end]!
      /** How long before the end of the game this step began. */
      let early = (over - times[end]! + ((step >> 24) & 0x78)) | 0
      while (early < 0) {
        end = (end - players) | 0
        step = trail[end]!
        early = (early + ((step >> 24) & 0x78)) | 0
      }
      span = (span + end - seat) | 0
      rolls = (rolls + rollsBy[((step >> 14) & 0x1ff0) | Math.min(early >> 3, 15)]!) | 0
    }
    const wholeWords = (((span - Math.imul(began, players)) | 0) / players - players) | 0
    return (rolls + Math.imul(wholeWords, wordLength)) | 0
  }

  return { run, countRolls, result }
}
