import type { GameCounter } from '../counter.ts'
import type { WordStream } from '../word-stream.ts'
import type { Words } from '../words.ts'
import * as hot from './race-lanes.ts'
import type { Race } from './race-steps.ts'
import { fewNumbers, WINDOW_LENGTH } from './shared-arrays.ts'

// V8 checks an imported function at each call, but not a constant.
const { earliest, lastButOne, lineUp, nextWindow, playRound, setUp, stepAt, windBack } = hot

const MOST_LANES = 32
/** Lanes idle as a block runs out of games, so each group of them should have this many to play. */
const GAMES_A_GROUP = 32

const arrays = {
  rollsBy: /* @__PURE__ */ new Uint8Array(2 ** 11),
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
  arrays.rollsBy.set(race.rollsBy)

  let lanes = MOST_LANES
  while (lanes > 4 && lanes >= 2 * players && lanes * GAMES_A_GROUP > games * players) lanes >>= 1
  counter.stride = lanes
  setUp(race, lanes)
  const block: Block = { lanes, wordLength: words.length, playing: 0, unbegun: games }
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
    nextWindow(lanes, race.even ? 0 : Math.ceil(oldest / WINDOW_LENGTH))
    stream.advance()
  }
}

/** A block of games under way. */
interface Block {
  readonly lanes: number
  readonly wordLength: number
  /** The lanes that are in a game, as bits. */
  playing: number
  unbegun: number
}

/** Plays to the end of the window. False once all games are over, or one is too long. */
function playWindow(race: Race, block: Block, passed: number, counter: GameCounter): boolean {
  const { groups, began } = arrays
  const { playOn, even, asks } = race
  const players = race.firstSteps.length & 7
  const lanes = block.lanes & 63
  const seats = (1 << players) - 1
  for (let at = 0; at < 4096; ) {
    const finished = playRound(at, lanes)
    at = (at + lanes) | 0
    for (let due = finished & block.playing; due !== 0; ) {
      const first = groups[31 - Math.clz32(due)]!
      const group = seats << first
      due &= ~group
      const racing = group & ~finished
      if (playOn && (racing & (racing - 1)) !== 0) continue
      const now = (at + first) | 0
      const won = earliest(now, players)
      const over = playOn ? lastButOne(now, players) : won
      if ((over & 8) === 0) continue

      const rolls = even
        ? (Math.imul(over >> 4, players) + (over & 7) + 1) | 0
        : countRolls(began[first]!, now, over, players, lanes, block.wordLength)
      if (rolls > counter.longest && !counter.noteLongest(rolls, passed + began[first]!))
        return false
      counter.histogram[rolls]!++
      counter.wins[won & 7]!++
      if (asks) counter.questions += countQuestions(began[first]!, now, over, players, lanes)

      began[first] = now
      lineUp(now, players)
      if (block.unbegun-- > 0) continue
      block.playing &= ~group
      if (block.playing === 0) return false
    }
  }
  return true
}

/** The rolls made in the part of a step that `windBack` found. */
const rollsMadeIn = (last: number): number =>
  arrays.rollsBy[((stepAt(last >> 4) >> 16) & 0x7f0) | (last & 15)]!

/** How many of three bits are set. */
const countBits = (bits: number): number => (0xe994 >> (bits << 1)) & 3

/** The rolls of a game that is over: each token's whole words, and part of its last one. */
const countRolls = (
  began: number,
  now: number,
  over: number,
  players: number,
  lanes: number,
  wordLength: number,
): number => {
  let span = 0
  let rolls = 0
  for (let seat = 0; seat < players; seat++) {
    const last = windBack((now + seat) | 0, (over - seat) | 0, lanes)
    span = (span + (last >> 4) - seat) | 0
    rolls = (rolls + rollsMadeIn(last)) | 0
  }
  const words = ((span - Math.imul(began, players)) | 0) >> (31 - Math.clz32(lanes))
  return (rolls + Math.imul(words - players, wordLength)) | 0
}

/** The questions asked in the same rolls. */
function countQuestions(
  began: number,
  now: number,
  over: number,
  players: number,
  lanes: number,
): number {
  let questions = 0
  for (let seat = 0; seat < players; seat++) {
    const last = windBack(now + seat, over - seat, lanes)
    questions += countBits((stepAt(last >> 4) >> 24) & 7 & ((1 << rollsMadeIn(last)) - 1))
    for (let at = began + seat + lanes; at < last >> 4; at += lanes) {
      questions += countBits((stepAt(at) >> 24) & 7)
    }
  }
  return questions
}
