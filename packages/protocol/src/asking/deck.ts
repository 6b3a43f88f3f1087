// Which question comes next. Questions are named by their index in the game's frozen set.
import { randomBelow } from '@ladders/engine'
import { randomFor } from './chance.ts'

/** What fixes the order in which a deck gives out new questions. */
export interface DeckOrder {
  readonly secret: string
  /** Tells a game's decks apart. A race has one for each seat, and a table shares one. */
  readonly deck: number
  /** The questions in the set. */
  readonly count: number
}

/** A question that a seat missed, and how many others it answers before meeting that again. */
interface Miss {
  readonly seat: number
  readonly question: number
  readonly wait: number
}

/** How far a deck has got, as plain JSON. Fold the stored answers with {@link afterAnswer}. */
export interface Deck {
  /** The places used in the order, which goes through the set again and again. */
  readonly drawn: number
  readonly last: number | null
  /** Oldest first. */
  readonly missed: readonly Miss[]
}

/** A deck from which nothing has been asked. */
export const NEW_DECK: Deck = { drawn: 0, last: null, missed: [] }

/** A seat answers this many other questions before one that it missed comes back. */
export const QUESTIONS_BETWEEN = 3

const SHUFFLE_ROUNDS = 48

/**
 * The question for a seat: one that it missed a while ago, or else a new one. No new one repeats
 * before the set is used up, and none is asked twice running unless it is the only one.
 */
export function nextQuestion(deck: Deck, order: DeckOrder, seat: number): number {
  return dueMiss(deck, seat)?.question ?? questionAt(order, nextPlace(deck, order))
}

/** The deck once a seat has answered its next question. */
export function afterAnswer(
  deck: Deck,
  order: DeckOrder,
  answer: { readonly seat: number; readonly question: number; readonly right: boolean },
): Deck {
  const { seat, question, right } = answer
  const cameBack = dueMiss(deck, seat)?.question === question
  // A new question follows each that came back, so whoever misses many still meets the whole set.
  const leastWait = cameBack ? 1 : 0
  const missed = deck.missed.flatMap((miss) => {
    if (miss.seat !== seat) return miss
    return miss.question === question ? [] : { ...miss, wait: Math.max(miss.wait - 1, leastWait) }
  })
  if (!right) missed.push({ seat, question, wait: QUESTIONS_BETWEEN })
  return { drawn: cameBack ? deck.drawn : nextPlace(deck, order) + 1, last: question, missed }
}

function dueMiss({ missed, last }: Deck, seat: number): Miss | undefined {
  return missed.find((miss) => miss.seat === seat && miss.wait === 0 && miss.question !== last)
}

function nextPlace({ drawn, last }: Deck, order: DeckOrder): number {
  if (drawn < order.count || order.count === 1) return drawn
  let place = drawn
  while (questionAt(order, place) === last) place++
  return place
}

/**
 * One place of a shuffle, without making the rest: Hoang, Morris and Rogaway's swap-or-not. Each
 * round pairs the places off around a pivot, and a hash of each pair says whether it swaps.
 */
function questionAt({ secret, deck, count }: DeckOrder, place: number): number {
  const random = randomFor(secret, `deck ${deck} ${Math.floor(place / count)}`)
  let question = place % count
  for (let round = 0; round < SHUFFLE_ROUNDS; round++) {
    const partner = (randomBelow(random, count) + count - question) % count
    const hash = Math.imul(random(), Math.max(question, partner)) + random()
    if (hash >>> 31) question = partner
  }
  return question
}
