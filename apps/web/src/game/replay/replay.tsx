import { BoardView, DiceView, usePlayback } from '@ladders/board/react'
import type { GameView } from '@ladders/protocol'
import type { TurnContext } from '@ladders/text'
import { type ReactNode, Suspense, useMemo, useState } from 'react'
import { lazyComponent } from '../../browser/loading/scripts.ts'
import { useDelay } from '../../browser/use-delay.ts'
import { LinkField } from '../../design/link-field.tsx'
import { BoardZoom } from '../../design/zoom/zoom.tsx'
import { resultsText } from '../../language/results-text.ts'
import { text } from '../../language/text.ts'
import { turnPath } from '../links.ts'
import { TurnStory, usedDie } from '../turns/turn-story.tsx'
import { usePastChoice } from '../turns/use-past-choice.ts'
import { Scrubber } from './scrubber.tsx'

const PastMarks = lazyComponent(async () => (await import('./past-marks.tsx')).PastMarks)
const AnsweredQuestion = lazyComponent(
  async () => (await import('../asking/answers-panel.tsx')).AnsweredQuestion,
)

const BETWEEN_ROLLS_MS = 700

interface ReplayProps {
  view: Pick<GameView, 'code' | 'board' | 'turns'>
  context: TurnContext
  /** What the link begins with: `undefined` until that is known, and `null` for no link. */
  origin: string | null | undefined
  /** How many rolls have been played. */
  position: number
  onSeek: (position: number) => void
}

/** A game at any roll so far, with a link to that roll that anyone can open. */
export function Replay({ view, context, origin, position, onSeek }: ReplayProps): ReactNode {
  const { code, turns } = view
  const [wantsToPlay, setWantsToPlay] = useState(false)
  const played = useMemo(() => turns.slice(0, position), [turns, position])
  const { shown, tokens, rolled, rolling, followed } = usePlayback({
    turns: played,
    seats: context.names.length,
    board: context.board,
    speed: 1.5,
  })
  const playing = wantsToPlay && position < turns.length
  useDelay(playing && shown === position ? position : null, BETWEEN_ROLLS_MS, () =>
    onSeek(position + 1),
  )
  const last = played[shown - 1]
  const options = usePastChoice(turns, context, shown - 1)?.decision.options
  // While it plays, and at the end, the board stays undimmed.
  const marked = options && !playing && shown === position && position < turns.length

  return (
    <div className="grid grid-cols-1 gap-3 short:grid-cols-[minmax(0,1fr)_minmax(14.75rem,45%)] short:gap-y-2">
      <BoardZoom
        board={view.board}
        follow={followed}
        className="aspect-(--shape) max-h-[min(68dvh,100dvh-19rem)] min-h-40 w-full min-w-0 short:max-h-[calc(100dvh-5.5rem)]"
      >
        <BoardView
          board={view.board}
          tokens={tokens}
          names={context.names}
          overlay={
            <Suspense>
              {marked && <PastMarks board={view.board} options={options} step={last!.step!} />}
            </Suspense>
          }
        />
      </BoardZoom>
      {/* The controls come first, so that a long story never moves them. */}
      <div className="flex flex-col gap-3">
        <Scrubber
          position={position}
          total={turns.length}
          onSeek={(to) => {
            setWantsToPlay(false)
            onSeek(to)
          }}
          playing={playing}
          onPlayingChange={(play) => {
            if (play && position === turns.length) onSeek(0)
            setWantsToPlay(play)
          }}
        />
        <div className="flex min-h-15 items-center gap-3">
          <DiceView
            faces={rolled?.faces ?? null}
            count={context.rules?.dice.count ?? 1}
            rolling={rolling}
            used={usedDie(rolled, context)}
            className="shrink-0 text-3xl"
          />
          <div aria-live="polite" className="min-w-0 text-sm roomy:text-base">
            {last ? (
              <TurnStory turn={last} context={context} />
            ) : (
              <p>{resultsText.say('replay.atStart')}</p>
            )}
            {options?.map(
              (option) =>
                option.step !== last!.step && (
                  <p key={option.step} className="mt-1 text-muted leading-tight">
                    {text.say('played.insteadOf', { move: text.option(option, context) })}
                  </p>
                ),
            )}
          </div>
        </div>
        <Suspense>
          {last?.marking && !playing && <AnsweredQuestion turns={[last]} names={context.names} />}
        </Suspense>
      </div>
      {origin !== null && (
        <div className="col-span-full">
          <LinkField
            label={resultsText.say('replay.link')}
            link={origin ? origin + turnPath(code, position) : ''}
          />
        </div>
      )}
    </div>
  )
}
