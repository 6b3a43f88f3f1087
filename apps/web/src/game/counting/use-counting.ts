import { squaresAfter } from '@ladders/board'
import { type Playback, prefersStillness } from '@ladders/board/react'
import { ANIMATION_MS, type GameView, type PlayedTurn } from '@ladders/protocol'
import type { TurnContext } from '@ladders/text'
import { useEffect, useEffectEvent, useMemo, useState, useSyncExternalStore } from 'react'
import { pause } from '../../browser/loading/build.ts'
import { countPlaceOf, FIRST_PLACE, keepCountPlace } from '../counted-games.ts'
import { playSound } from '../play/sounds.ts'
import type { Playable } from '../play/use-play.tsx'
import { endOf, isTapped, type Moment, momentsOf, resumeAt } from './moments.ts'
import { hush, speak } from './voice.ts'

/** The semitones of a major scale, up which the steps of a move climb. */
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19]

/** What the screen may show now, as in an ordinary game, and the count that is under way. */
export interface Counting extends Omit<Playback, 'skip'> {
  /** Of the current turn, once its dice lie still. */
  readonly moment: Moment | undefined
  /** The square that waits for a tap. */
  readonly wanted: number | undefined
  /** Moves the token to that square. */
  step(): void
}

/**
 * Shows turns a square at a time. The game does not wait for it, so bots' turns queue up behind a
 * count. Each moment is kept as it is reached, and a reload comes back to it.
 */
export function useCounting(
  view: GameView,
  { turns, decision }: Playable,
  context: TurnContext,
): Counting {
  const { code, seats } = view
  const [place, setPlace] = useState(() => countPlaceOf(view) ?? FIRST_PLACE)
  const index = resumeAt(place.index, turns, seats)
  const turn: PlayedTurn | undefined = turns[index]
  // Both are made once for each roll, since a token's animation starts again with a new route.
  const resting = useMemo(() => squaresAfter(turns.slice(0, index), seats.length), [index])
  const moments = useMemo(() => turn && momentsOf(turn, resting, context), [resting, !turn])
  const at = index === place.index ? Math.min(place.at, (moments?.length ?? 2) - 1) : 0
  const moment = moments?.[at]
  const rolling = at === 0 && Boolean(turn ?? decision)
  const wanted = turn && isTapped(turn, seats) ? moment?.ahead[0] : undefined

  function advance(): void {
    const next = at + 1 === moments?.length ? { index: index + 1, at: 0 } : { index, at: at + 1 }
    setPlace(next)
    // Counting may just have been turned off, here or in another tab.
    if (countPlaceOf(view)) keepCountPlace(code, next)
  }

  const goOn = useEffectEvent(advance)
  const begin = useEffectEvent((): Promise<unknown> | undefined => {
    if (!moment || rolling) {
      playSound('dice')
      return pause(prefersStillness() ? 0 : ANIMATION_MS.dice)
    }
    const { cue, words, counted, ms } = moment
    if (cue === 'hop') playSound('count', SCALE[(Math.max(1, counted.length) - 1) % SCALE.length])
    else if (cue) playSound(cue)
    const said = words && speak(words)
    return wanted === undefined ? Promise.all([said, pause(ms)]) : undefined
  })
  const isVisible = useSyncExternalStore(onVisibilityChange, () => !document.hidden)
  const due = isVisible && (moment || rolling) ? `${index} ${at}` : null
  useEffect(() => {
    if (due === null) return
    let isCurrent = true
    void begin()?.then(() => isCurrent && goOn())
    return () => {
      isCurrent = false
    }
  }, [due])
  useEffect(() => hush, [])

  const moving = moment?.tokens ?? resting.map((square) => ({ square }))
  const rolled = turn && !rolling ? turn : (turns[index - 1] ?? null)
  const deciding = !turn && Boolean(decision) && !rolling
  return {
    ...{ shown: index, current: turn ?? null, rolling, rolled, deciding, wanted },
    faces: (deciding ? decision : rolled)?.faces ?? null,
    tokens: prefersStillness() ? moving.map((token) => ({ square: endOf(token) })) : moving,
    followed: moment?.square ?? resting[view.states[index]!.seat ?? 0]!,
    moment: rolling ? undefined : moment,
    step: () => wanted !== undefined && advance(),
  }
}

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener)
  return () => document.removeEventListener('visibilitychange', listener)
}
