import type { GameCounter } from '../counter.ts'
import type { WordStream } from '../word-stream.ts'
import type { Words } from '../words.ts'
import * as hot from './race-lanes.ts'
import type { Race } from './race-steps.ts'
import { fewNumbers, WINDOW_LENGTH } from './shared-arrays.ts'

// V8 checks an imported function at each call, but not a constant.
const { countRolls, earliest, lastButOne, lineUp, nextWindow, noteFinish, playRounds, setUp } = hot

const MOST_LANES = 32
/** Lanes idle as a block runs out of games, so each group of them should have this many to play. */
const GAMES_A_GROUP = 32

const arrays = {
  /** By lane: the first lane of its group. */
  groups: /* @__PURE__ */ fewNumbers(),
  /** By a group's first lane: the position at which its game began. */
  began: /* @__PURE__ */ fewNumbers(),
}

/**
 * Tokens that never meet need not take turns. Each has a lane, and a game has a group of lanes. In
 * a round, every lane takes a word and moves its own clock on, so no look-up waits for another. A
 * game is over once enough tokens have finished and no other's clock is behind theirs. Each is then
 * wound back to the last roll, and the group takes a new game while any are left to begin.
 */
export function playRace(
  race: Race,
  words: Words,
  stream: WordStream,
  games: number,
  counter: GameCounter,
): void {
  const { groups, began } = arrays
  const players = race.firstSteps.length

  let lanes = MOST_LANES
  while (lanes > 4 && lanes >= 2 * players && lanes * GAMES_A_GROUP > games * players) lanes >>= 1
  counter.stride = lanes
  setUp(race, lanes)
  const block: Block = {
    players,
    playOn: race.playOn,
    lanes,
    wordLength: words.length,
    began: 0,
    now: 0,
    over: 0,
    unbegun: games,
    playing: 0,
    noted: 0,
    closing: 0,
  }
  for (let first = 0; first + players <= lanes && block.unbegun > 0; first += players) {
    groups.fill(first, first, first + players)
    began[first] = first
    block.playing |= ((1 << players) - 1) << first
    block.unbegun--
  }

  while (playWindow(race, block, stream.passed, counter)) {
    let oldest = 0
    for (let first = 0; first < lanes; first += players) {
      if (((block.playing >> first) & 1) === 0) continue
      began[first]! -= WINDOW_LENGTH
      oldest = Math.max(oldest, first - began[first]!)
    }
    // Every roll of the token that lags most is part of the game.
    const atLeast = (oldest / lanes - 1) * words.length
    if (atLeast > counter.maxRolls && !counter.noteLongest(atLeast, 0)) return
    nextWindow(lanes, race.even ? 0 : oldest)
    stream.advance()
  }
}

/** A block of games under way, and the last of them to end. Sets of lanes are bits. */
interface Block extends hot.Ended {
  unbegun: number
  /** The lanes that are in a game. */
  playing: number
  /** With `playOn`: the lanes whose finish has been noted, and those whose game awaits no more. */
  noted: number
  closing: number
}

/** Plays to the end of the window. False once all games are over, or one is too long. */
function playWindow(race: Race, block: Block, passed: number, counter: GameCounter): boolean {
  const { groups, began } = arrays
  const { playOn, even } = race
  const asked = race.asks ? counter : null
  const players = block.players & 7
  const lanes = block.lanes & 63
  const seats = (1 << players) - 1
  for (let at = 0; at < 16384; ) {
    let due = playRounds(at, lanes) & block.playing
    at = (at + 2 * lanes) | 0
    if (playOn) due = noteFinishes(block, due, at)
    while (due !== 0) {
      const first = groups[31 - Math.clz32(due)]!
      const group = seats << first
      due &= ~group
      const now = (at + first) | 0
      const won = earliest(now, players)
      const over = playOn ? lastButOne(now, players) : won
      if ((over & 8) === 0) continue

      block.began = began[first]!
      block.now = now
      block.over = over
      const rolls = even
        ? (Math.imul(over >> 4, players) + (over & 7) + 1) | 0
        : countRolls(block, asked)
      if (rolls > counter.longest && !counter.noteLongest(rolls, passed + block.began)) return false
      counter.histogram[rolls]!++
      counter.wins[won & 7]!++

      began[first] = now
      lineUp(now, players)
      if (playOn) {
        block.noted &= ~group
        block.closing &= ~group
      }
      if (block.unbegun-- > 0) continue
      block.playing &= ~group
      if (block.playing === 0) return false
    }
  }
  return true
}

/** Gives the lanes of the games in which at most one token has still to finish. */
function noteFinishes(block: Block, finished: number, round: number): number {
  for (let fresh = finished & ~block.noted; fresh !== 0; ) {
    const lane = 31 - Math.clz32(fresh)
    fresh ^= 1 << lane
    noteFinish(lane, round)
    const group = ((1 << block.players) - 1) << arrays.groups[lane]!
    const racing = group & ~finished
    if ((racing & (racing - 1)) === 0) block.closing |= group
  }
  block.noted = finished
  return block.closing
}
