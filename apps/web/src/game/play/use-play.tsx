// What every screen of a game in play does, however it shows the turns.
import type { Playback } from '@ladders/board/react'
import type { Faces, GameState } from '@ladders/engine'
import { clockDeadline, type GameView, hasEnded, type PlayedTurn } from '@ladders/protocol'
import type { TurnContext } from '@ladders/text'
import type { ReactNode } from 'react'
import { useAction } from '../../api/use-action.ts'
import { useReloadHold } from '../../browser/loading/build.ts'
import { useDelay } from '../../browser/use-delay.ts'
import type { AskingParts } from '../asking/open-question.tsx'
import type { ChoiceParts } from '../choices/open-choice.tsx'
import { type Snapshot, useGame } from '../client.ts'
import { useHistory } from '../turns/use-history.ts'
import { type Prompt, promptOf } from './prompt.ts'
import { TurnClock } from './status-line.tsx'
import { type Markings, useAsking, useMarkings } from './use-asking.ts'
import { useChoice } from './use-choice.ts'

/** How long the last move stays on the board before the results take its place. */
const LINGER_MS = 1200

export interface PlayProps extends Snapshot {
  view: GameView
  /** The game is over, and its last move has been shown. */
  onEnd: () => void
}

/** The turns that the board may play, and the roll after them if it waits for a decision. */
export interface Playable extends Markings {
  readonly decision: { readonly faces: Faces } | null
}

export function usePlayable({ view, catchUps }: PlayProps): Playable {
  const markings = useMarkings(view, catchUps)
  const open = hasEnded(view.status) ? null : view.state!.decision
  return { ...markings, decision: markings.held ?? open ?? null }
}

interface Play {
  readonly state: GameState
  readonly prompt: Prompt
  /** Does what the prompt offers, unless that is a decision. */
  press(): void
  readonly rolling: boolean
  /** What an open choice or question puts on screen. */
  readonly open: ChoiceParts | AskingParts | undefined
  /** A question, while it covers the screen. */
  readonly sheet: ReactNode
  readonly clock: ReactNode
  readonly error: string | undefined
  /** For the log and the announcer. */
  readonly told: { turns: readonly PlayedTurn[]; shown: number; context: TurnContext }
}

/** All of it follows the turns that have been shown, not those that have arrived. */
export function usePlay(
  { view, live, onEnd, picked, given, ...snapshot }: PlayProps,
  { held, release }: Playable,
  { deciding, ...playback }: Pick<Playback, 'shown' | 'rolling' | 'deciding'>,
): Play {
  const game = useGame()
  const { seats, turns } = view
  const { states, context } = useHistory(view)
  const shown = Math.min(playback.shown, turns.length)
  const state = states[shown]!
  const settled = shown === turns.length
  const asking = snapshot.asked !== null
  const prompt = promptOf({ view, state, live, busy: asking || !settled || playback.rolling })
  const mine = prompt.action === 'choose'
  const choice = useChoice({ view, context, picked, mine, deciding: deciding && !held })
  const request = useAction()
  useReloadHold(asking || picked !== null || given !== null || !settled)
  useDelay(settled && hasEnded(view.status) ? shown : null, LINGER_MS, onEnd)

  const error = snapshot.rollError ?? request.error
  const deadline = live && settled && !seats[state.seat ?? 0]!.bot ? clockDeadline(view) : null
  const clock = deadline !== null && (
    <TurnClock
      key={deadline}
      to={view.openRoll?.kind ?? 'roll'}
      limit={view.options.clockSeconds!}
      deadline={deadline - snapshot.clockSkew}
    />
  )
  const question = useAsking({ view, held, live, given, error, clock, deciding, onRead: release })
  return {
    ...{ state, prompt, clock, error },
    press:
      prompt.action === 'roll'
        ? game.roll
        : () => request.run(prompt.action === 'skip' ? game.skipToEnd : game.resume),
    rolling: playback.rolling || (asking && live),
    open: choice ?? question,
    sheet: question?.sheet,
    told: { turns, shown, context },
  }
}
