import { BoardView, usePlayback } from '@ladders/board/react'
import { type ReactNode, Suspense, useEffect, useEffectEvent, useState } from 'react'
import { useChances } from '../../analysis/chances/chances.ts'
import { lazyComponent } from '../../browser/loading/scripts.ts'
import { stored, useStored } from '../../browser/stored.ts'
import { useDelay } from '../../browser/use-delay.ts'
import { BoardZoom } from '../../design/zoom/zoom.tsx'
import { playText } from '../../language/play-text.ts'
import { text } from '../../language/text.ts'
import { useGame } from '../client.ts'
import { readAddress } from '../links.ts'
import { TurnLog } from '../turns/turn-log.tsx'
import { usedDie } from '../turns/turn-story.tsx'
import { useHistory } from '../turns/use-history.ts'
import { Announcer, useAttention } from './announcer.tsx'
import { Players } from './players.tsx'
import { RollButton } from './roll-button.tsx'
import { AutoRollButton, Reactions } from './side-buttons.tsx'
import { playSound } from './sounds.ts'
import { StatusLine } from './status-line.tsx'
import { TopBar } from './top-bar.tsx'
import { type PlayProps, usePlay, usePlayable } from './use-play.tsx'

const LinkedRoll = lazyComponent(async () => (await import('../replay/linked-roll.tsx')).LinkedRoll)

const AUTO_ROLL_MS = 600

/** The game in which Auto is on. It outlasts a reload, which a new build makes unasked. */
const autoRolling = stored('auto', '', 'tab')

/** A game in play. All on it follows the turns that have been animated, not those that have arrived. */
export function PlayScreen(props: PlayProps): ReactNode {
  const { view, live, ...snapshot } = props
  const game = useGame()
  const { code, seats, turns } = view
  const { context } = useHistory(view)
  const playable = usePlayable(props)
  const playback = usePlayback({
    turns: playable.turns,
    seats: seats.length,
    board: context.board,
    decision: playable.decision,
    onCue: (cue) => playSound(cue),
    onDecisionRoll: () => playSound('dice'),
  })
  const play = usePlay(props, playable, playback)
  const { state, prompt, open, sheet, error, told } = play
  const { shown } = told
  const picking = prompt.action === 'choose'
  const answering = prompt.action === 'answer'
  const { chances, estimated } = useChances(view, state)
  const [linked] = useState(() => readAddress(location.href).turn)
  const auto = useStored(autoRolling) === code

  const skip = useEffectEvent(playback.skip)
  useEffect(() => {
    if (snapshot.catchUps > 0) skip()
  }, [snapshot.catchUps])
  const myTurn = prompt.action === 'roll'
  useDelay(auto && myTurn && !snapshot.rollError ? shown : null, AUTO_ROLL_MS, game.roll)
  useAttention(picking || answering || (myTurn && !auto))

  const seated = seats.some(({ mine }) => mine)

  return (
    <main className="play-screen">
      <h1 className="sr-only">{text.boardName(view.board) ?? playText.say('play.game')}</h1>
      <div className="contents" inert={Boolean(sheet)}>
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
          {!sheet && play.clock}
        </StatusLine>
        <div className="mx-auto flex w-full max-w-xl items-center gap-1 pb-1.5 [grid-area:controls] roomy:gap-2">
          {open?.buttons || (
            <>
              {seated && seats.length > 1 && <Reactions />}
              <RollButton
                prompt={picking || answering ? { ...prompt, action: null } : prompt}
                faces={playback.faces}
                used={playback.deciding ? undefined : usedDie(playback.rolled, context)}
                dice={view.rules.dice.count}
                rolling={play.rolling}
                onPress={play.press}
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
      {sheet}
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
