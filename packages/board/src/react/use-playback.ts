'use client'

import type { Board, Faces, Turn } from '@ladders/engine'
import { ANIMATION_MS } from '@ladders/protocol'
import { useEffect, useEffectEvent, useMemo, useState } from 'react'
import { type Beat, type Cue, choreograph, squaresAfter } from '../animation/choreography.ts'
import type { TokenPlace } from '../animation/poses.ts'

/** What the screen may show now, which lags behind the turns that have been played. */
export interface Playback {
  /** How many turns have been shown to their end. Derive all else on screen from these alone. */
  readonly shown: number
  /** The turn being animated. */
  readonly current: Turn | null
  /** Whether its dice, or those of the open decision, are still tumbling. */
  readonly rolling: boolean
  /** The latest turn whose dice have come to rest. */
  readonly rolled: Turn | null
  /** Whether the open decision may be shown: every turn before it has been, and its dice lie still. */
  readonly deciding: boolean
  /** The latest dice that have come to rest, a turn's or the open decision's. */
  readonly faces: Faces | null
  readonly tokens: readonly TokenPlace[]
  /** The square that the token which is moving, or last moved, is on or bound for. */
  readonly followed: number
  /** Shows the latest state at once. */
  readonly skip: () => void
}

interface Progress {
  readonly shown: number
  readonly beats?: readonly Beat[]
  readonly beat?: number
}

/** With more turns than this waiting, nobody wants to sit through them. */
const LONGEST_BACKLOG = 3

/**
 * Animates turns as they are appended. Those there at first, a long backlog and a step backwards
 * are shown at once, as is everything on a hidden page or for someone who prefers reduced motion.
 * The dice of an open `decision` tumble when it comes, and not again when it has been made.
 */
export function usePlayback({
  turns,
  seats,
  board,
  decision,
  speed = 1,
  onCue,
  onDecisionRoll,
}: {
  turns: readonly Turn[]
  seats: number
  /** With it, a token is seen to miss a ladder or escape a snake by its answer. */
  board?: Pick<Board, 'jumpAt'> | undefined
  /** The roll after `turns`, while it waits for a decision. */
  decision?: { readonly faces: Faces } | null | undefined
  speed?: number
  onCue?: (cue: Cue, turn: Turn) => void
  /** Called as the dice of an open decision begin to tumble. */
  onDecisionRoll?: () => void
}): Playback {
  const [progress, setProgress] = useState<Progress>({ shown: turns.length })
  const backlog = turns.length - progress.shown
  if (backlog < 0 || backlog > LONGEST_BACKLOG || (backlog === 0 && progress.beats)) {
    setProgress({ shown: turns.length })
  }
  const { beats, beat = 0 } = progress
  // The render that finds turns taken away still runs to its end, with the progress of before.
  const shown = Math.min(progress.shown, turns.length)
  const resting = useMemo(() => squaresAfter(turns.slice(0, shown), seats), [turns, shown, seats])
  const open = decision ? turns.length : null
  // The index of the last open decision whose dice were seen to come to rest.
  const [thrown, setThrown] = useState(open)
  if (thrown !== null && thrown !== open && thrown !== (backlog > 0 ? shown : null)) setThrown(null)

  function skip(): void {
    setProgress({ shown: turns.length })
    setThrown(open)
  }
  const sound = useEffectEvent((cue: Cue) => onCue?.(cue, turns[shown]!))

  const begin = useEffectEvent((index: number) => {
    if (document.hidden) return skip()
    const turn = turns[index]!
    const pace = backlog > 1 ? speed * 2 : speed
    const planned = choreograph(turn, resting, pace, board?.jumpAt(turn.landed))
    if (!prefersStillness()) {
      return setProgress({ shown: index, beats: planned, beat: thrown === index ? 1 : 0 })
    }
    sound(planned.flatMap(({ cues }) => cues).at(-1)!.cue)
    setProgress({ shown: index + 1 })
  })

  const waiting = backlog > 0 && !beats
  useEffect(() => {
    if (waiting) begin(shown)
  }, [waiting, shown])

  useEffect(() => {
    if (!beats) return
    const { ms, cues } = beats[beat]!
    const next = beat + 1 < beats.length ? { shown, beats, beat: beat + 1 } : { shown: shown + 1 }
    const timers = cues.map(({ cue, ms }) => setTimeout(() => sound(cue), ms))
    timers.push(setTimeout(() => setProgress(next), ms))
    return () => timers.forEach(clearTimeout)
  }, [shown, beats, beat])

  const throwing = open === shown && thrown !== open
  const hearThrow = useEffectEvent(() => onDecisionRoll?.())
  useEffect(() => {
    if (!throwing) return
    if (document.hidden || prefersStillness()) return setThrown(open)
    hearThrow()
    const timer = setTimeout(() => setThrown(open), ANIMATION_MS.dice / speed)
    return () => clearTimeout(timer)
  }, [throwing, open, speed])

  const current = turns[shown] ?? null
  const rolling = throwing || (current !== null && beat === 0 && thrown !== shown)
  const rolled = current && !rolling ? current : (turns[shown - 1] ?? null)
  const deciding = open === shown && !throwing
  const tokens: readonly TokenPlace[] =
    beats?.[beat]?.tokens ?? resting.map((square) => ({ square }))
  const { square, route } = tokens[(current ?? turns[shown - 1])?.seat ?? 0]!
  return {
    shown,
    current,
    rolling,
    rolled,
    deciding,
    faces: (deciding ? decision : rolled)?.faces ?? null,
    tokens,
    followed: route?.by === 'jump' ? route.jump.to : (route?.squares.at(-1) ?? square),
    skip,
  }
}

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches
}
