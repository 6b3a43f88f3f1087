import { BoardView, usePlayback } from '@ladders/board/react'
import { clockDeadline, type GameView, hasEnded } from '@ladders/protocol'
import { type ReactNode, Suspense, useEffect, useEffectEvent, useState } from 'react'
import { useChances } from '../../analysis/chances/chances.ts'
import { useAction } from '../../api/use-action.ts'
import { useReloadHold } from '../../browser/loading/build.ts'
import { lazyComponent } from '../../browser/loading/scripts.ts'
import { stored, useStored } from '../../browser/stored.ts'
import { useDelay } from '../../browser/use-delay.ts'
import { BoardZoom } from '../../design/zoom/zoom.tsx'
import { playText } from '../../language/play-text.ts'
import { type Snapshot, useGame } from '../client.ts'
import { readAddress } from '../links.ts'
import { TurnLog } from '../turns/turn-log.tsx'
import { usedDie } from '../turns/turn-story.tsx'
import { useHistory } from '../turns/use-history.ts'
import { Announcer, useAttention } from './announcer.tsx'
import { Players } from './players.tsx'
import { promptOf } from './prompt.ts'
import { RollButton } from './roll-button.tsx'
import { AutoRollButton, Reactions } from './side-buttons.tsx'
import { playSound } from './sounds.ts'
import { StatusLine, TurnClock } from './status-line.tsx'
import { TopBar } from './top-bar.tsx'
import { useAsking, useMarkings } from './use-asking.ts'
import { useChoice } from './use-choice.ts'

const LinkedRoll = lazyComponent(async () => (await import('../replay/linked-roll.tsx')).LinkedRoll)

/** How long the last move stays on the board before the results take its place. */
const LINGER_MS = 1200
const AUTO_ROLL_MS = 600

/** The game in which Auto is on. It outlasts a reload, which a new build makes unasked. */
const autoRolling = stored('auto', '', 'tab')

interface PlayScreenProps extends Snapshot {
  view: GameView
  /** The game is over, and its last move has been shown. */
  onEnd: () => void
}

/** A game in play. All on it follows the turns that have been animated, not those that have arrived. */
export function PlayScreen({ view, live, onEnd, ...snapshot }: PlayScreenProps): ReactNode {
  const game = useGame()
  const { code, seats, turns } = view
  const { states, context } = useHistory(view)
  const { held, ...markings } = useMarkings(view, snapshot.catchUps)
  const playback = usePlayback({
    turns: markings.turns,
    seats: seats.length,
    board: context.board,
    decision: held ?? (hasEnded(view.status) ? null : view.state!.decision),
    onCue: playSound,
    onDecisionRoll: () => playSound('dice'),
  })
  const shown = Math.min(playback.shown, turns.length)
  const state = states[shown]!
  const settled = shown === turns.length
  const asking = snapshot.asked !== null
  const prompt = promptOf({ view, state, live, busy: asking || !settled || playback.rolling })
  const { picked, given } = snapshot
  const picking = prompt.action === 'choose'
  const answering = prompt.action === 'answer'
  const { deciding } = playback
  const choice = useChoice({ view, context, picked, mine: picking, deciding: deciding && !held })
  const { chances, estimated } = useChances(view, state)
  const [linked] = useState(() => readAddress(location.href).turn)
  const request = useAction()
  const auto = useStored(autoRolling) === code
  useReloadHold(asking || picked !== null || given !== null || !settled)

  const skip = useEffectEvent(playback.skip)
  useEffect(() => {
    if (snapshot.catchUps > 0) skip()
  }, [snapshot.catchUps])
  const myTurn = prompt.action === 'roll'
  useDelay(auto && myTurn && !snapshot.rollError ? shown : null, AUTO_ROLL_MS, game.roll)
  useAttention(picking || answering || (myTurn && !auto))
  useDelay(settled && hasEnded(view.status) ? shown : null, LINGER_MS, onEnd)

  const seated = seats.some(({ mine }) => mine)
  const error = snapshot.rollError ?? request.error
  const deadline = live && settled && !seats[state.seat ?? 0]!.bot ? clockDeadline(view) : null
  const told = { turns, shown, context }
  const clock = deadline !== null && (
    <TurnClock
      key={deadline}
      to={view.openRoll?.kind ?? 'roll'}
      limit={view.options.clockSeconds!}
      deadline={deadline - snapshot.clockSkew}
    />
  )
  const question = useAsking({
    ...{ view, held, live, given, error, clock, deciding },
    onRead: markings.release,
  })
  const open = choice ?? question

  return (
    <main className="play-screen">
      <h1 className="sr-only">{view.board.name ?? playText.say('play.game')}</h1>
      <div className="contents" inert={Boolean(question?.sheet)}>
        <div className="[grid-area:bar]">
          <TopBar view={view} live={live} estimated={estimated} log={<TurnLog {...told} />} />
        </div>
        <div className="[grid-area:players]">
          <Players
            seats={seats}
            withLevels={Boolean(view.rules.choose)}
            state={state}
            chances={chances}
            estimated={estimated}
            reactions={snapshot.reactions}
          />
        </div>
        <div className="min-h-0 [grid-area:board]">
          <BoardZoom board={view.board} follow={open?.squares ?? playback.followed}>
            <BoardView
              board={view.board}
              tokens={playback.tokens}
              names={context.names}
              activeSeat={state.seat}
              overlay={open?.marks}
            />
          </BoardZoom>
        </div>
        <StatusLine
          error={error}
          turn={turns[shown - 1]}
          context={context}
          watching={!seated}
          question={open?.question}
        >
          {!question?.sheet && clock}
        </StatusLine>
        <div className="mx-auto flex w-full max-w-xl items-center gap-1 pb-1.5 [grid-area:controls] roomy:gap-2">
          {open?.buttons || (
            <>
              {seated && <Reactions />}
              <RollButton
                prompt={picking || answering ? { ...prompt, action: null } : prompt}
                faces={playback.faces}
                used={playback.deciding ? undefined : usedDie(playback.rolled, context)}
                dice={view.rules.dice.count}
                rolling={playback.rolling || (asking && live)}
                onPress={
                  myTurn
                    ? game.roll
                    : () => request.run(prompt.action === 'skip' ? game.skipToEnd : game.resume)
                }
              />
              {seated && (
                <AutoRollButton on={auto} onToggle={() => autoRolling.write(auto ? '' : code)} />
              )}
            </>
          )}
        </div>
        <TurnLog
          {...told}
          className="card mt-2 hidden min-h-0 overflow-y-auto px-4 py-2 [grid-area:log] roomy:beside:block"
        />
      </div>
      {question?.sheet}
      <Suspense>
        {linked && (
          <LinkedRoll
            {...{ view, context }}
            myTurn={myTurn || picking || answering}
            roll={Number(linked)}
          />
        )}
      </Suspense>
      <Announcer
        {...told}
        call={open?.call ?? (myTurn ? [playText.say('play.call', { prompt: prompt.words })] : [])}
      />
    </main>
  )
}
