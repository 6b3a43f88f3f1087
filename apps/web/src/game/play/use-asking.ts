import { type GameView, markingMs, type PlayedTurn } from '@ladders/protocol'
import { useEffect, useMemo, useState } from 'react'
import { loadScript } from '../../browser/loading/scripts.ts'
import { stored } from '../../browser/stored.ts'
import { useDelay } from '../../browser/use-delay.ts'
import type { AskingParts, partsOf } from '../asking/open-question.tsx'
import type { Asking } from '../asking/question-sheet.tsx'
import { useGame } from '../client.ts'
import { playSound } from './sounds.ts'

/** How long the dice, and where they lead, are shown before the question covers them. */
const STAKE_MS = 900

/** The roll that this tab answered, until its marking has been read. A reload comes back to that. */
const unread = stored<{ code: string; index: number } | null>('marking', null, 'tab')

/** The turns that the board may play, which stop short of one whose marking is still to be read. */
export interface Markings {
  readonly turns: readonly PlayedTurn[]
  readonly held: PlayedTurn | undefined
  /** Lets the board go on. */
  release(): void
}

/** Of a backlog, only a person's own answer is worth stopping for. */
export function useMarkings({ code, turns, seats }: GameView, catchUps: number): Markings {
  const [released, setReleased] = useState(() => {
    const answered = unread.read()
    return answered?.code === code ? Math.min(answered.index, turns.length) : turns.length
  })
  const [backlog, setBacklog] = useState({ catchUps, end: 0 })
  if (backlog.catchUps !== catchUps) setBacklog({ catchUps, end: turns.length })
  const held = turns
    .slice(released)
    .find(({ right, marking, index, seat }) =>
      index < backlog.end ? marking && seats[seat]!.mine : right !== undefined,
    )
  return {
    turns: useMemo(() => (held ? turns.slice(0, held.index) : turns), [turns, held]),
    held,
    release() {
      unread.write(null)
      setReleased(turns.length)
    },
  }
}

type Moment = Omit<Asking, 'index' | 'covers' | 'wasFolded' | 'onCover' | 'onAnswer'> & {
  /** The roll that asks may be shown. */
  readonly deciding: boolean
}

/** What a question and its marking put on screen. Their code loads only in a game that asks. */
export function useAsking({ deciding, ...moment }: Moment): AskingParts | undefined {
  const game = useGame()
  const { view, held } = moment
  const [code, setCode] = useState<{ partsOf: typeof partsOf }>()
  useEffect(() => {
    if (view.rules.ask)
      void loadScript(
        () => import(/* webpackChunkName: 'asking' */ '../asking/open-question.tsx'),
      ).then(setCode)
  }, [view.rules.ask])

  const asks = deciding && (held || view.openRoll?.kind === 'ask')
  const index = held?.index ?? view.turns.length
  const [cover, setCover] = useState<{ index: number; on: boolean }>()
  const onCover = (on: boolean) => setCover({ index, on })
  const isKnown = cover?.index === index
  useDelay(asks && !isKnown ? index : null, STAKE_MS, () => onCover(true))
  // A mistake of one's own is read at leisure, unless a clock may be running meanwhile.
  const waits =
    held?.marking?.right === false &&
    view.seats[held.seat]!.mine &&
    view.options.clockSeconds === null
  useDelay(asks && held && !waits ? index : null, held ? markingMs(held) : 0, moment.onRead)
  const right = asks ? held?.right : undefined
  useEffect(() => {
    if (right !== undefined) playSound(right ? 'right' : 'wrong')
  }, [right])
  if (!asks) return undefined
  return code?.partsOf({
    ...moment,
    index,
    covers: held !== undefined || (isKnown && cover.on),
    wasFolded: isKnown && !cover.on,
    onCover,
    onAnswer(given) {
      unread.write({ code: view.code, index })
      game.answer(index, given)
    },
  })
}
