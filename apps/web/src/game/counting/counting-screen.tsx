import { CELL, gridOf, tileOutline } from '@ladders/board'
import { BoardView } from '@ladders/board/react'
import { clsx } from 'clsx'
import { type CSSProperties, type ReactNode, useEffect, useMemo, useState } from 'react'
import { useStored } from '../../browser/stored.ts'
import { useDelay } from '../../browser/use-delay.ts'
import { Button } from '../../design/button.tsx'
import { BoardZoom } from '../../design/zoom/zoom.tsx'
import { childrenText } from '../../language/children-text.ts'
import { text } from '../../language/text.ts'
import { Announcer, useAttention } from '../play/announcer.tsx'
import { Players } from '../play/players.tsx'
import { muted } from '../play/sounds.ts'
import { StatusLine } from '../play/status-line.tsx'
import { TopBar } from '../play/top-bar.tsx'
import { type PlayProps, usePlay, usePlayable } from '../play/use-play.tsx'
import { usedDie } from '../turns/turn-story.tsx'
import { useHistory } from '../turns/use-history.ts'
import { CountButton } from './count-button.tsx'
import { stepsOf } from './moments.ts'
import { NextSquare } from './next-square.tsx'
import { useCounting } from './use-counting.ts'
import { hush, speak, wakeVoice } from './voice.ts'

/** A child who has not tapped for this long is shown where to. */
const HELP_AFTER_MS = 7000
/** A board with more squares a side than this scrolls, so that its squares fit a finger. */
const MOST_IN_VIEW = 7
const LEAST_SQUARE_PX = 48

/** A game in play, for a child who cannot read: tap the die, then each square in turn. */
export function CountingScreen(props: PlayProps): ReactNode {
  const { view, live, reactions } = props
  const { seats, board } = view
  const { context } = useHistory(view)
  const playable = usePlayable(props)
  const counting = useCounting(view, playable, context)
  const { state, prompt, open, sheet, error, told, rolling, press } = usePlay(
    props,
    playable,
    counting,
  )
  const { moment, wanted, current, shown } = counting
  const grid = useMemo(() => gridOf(board), [board])
  const myTurn = prompt.action === 'roll'
  const tapWords =
    wanted === undefined ? undefined : childrenText.say('count.tap', { square: wanted })

  const place = `${shown} ${moment?.counted.length}`
  const [helpedAt, setHelpedAt] = useState<string>()
  function help(): void {
    setHelpedAt(place)
    void speak(tapWords!)
  }
  useDelay(tapWords && helpedAt !== place ? place : null, HELP_AFTER_MS, help)

  useAttention(myTurn || prompt.action === 'choose' || prompt.action === 'answer')
  const call = myTurn ? prompt.words : undefined
  useEffect(() => {
    if (call && !document.hidden) void speak(call)
  }, [call])
  const isMuted = useStored(muted)
  useEffect(() => {
    if (isMuted) hush()
  }, [isMuted])
  useEffect(() => {
    addEventListener('click', wakeVoice, { once: true })
    return () => removeEventListener('click', wakeVoice)
  }, [])

  function onPress(byKey: boolean): void {
    if (myTurn) press()
    else if (wanted !== undefined && byKey) counting.step()
    else if (wanted !== undefined) help()
  }

  // The board must not scroll under a finger, so it follows a step when the finger lifts.
  const [isPressed, setPressed] = useState(false)
  const ahead = moment?.ahead.toReversed() ?? []
  const inView = helpedAt === place ? wanted : (open?.squares ?? [counting.followed, ...ahead])
  const scrolls = Math.max(grid.columns, grid.rows) > MOST_IN_VIEW
  const least = { '--least': `${(LEAST_SQUARE_PX * grid.box.width) / CELL}px` } as CSSProperties

  return (
    <main className="play-screen">
      <h1 className="sr-only">{childrenText.say('count.mode')}</h1>
      <div className="contents" inert={Boolean(sheet)}>
        <div className="[grid-area:bar]">
          <TopBar view={view} live={live} estimated={false} />
        </div>
        {seats.length > 1 && (
          <div className="beside:block hidden [grid-area:players] [@media(min-height:700px)]:block">
            <Players
              {...{ seats, state, reactions }}
              {...{ withLevels: false, chances: undefined, estimated: false }}
            />
          </div>
        )}
        <div
          style={least}
          className={clsx(
            'min-h-0 [grid-area:board]',
            scrolls &&
              '[&_.board-zoom-content]:min-w-(--least) [&_.board-zoom-frame]:overflow-auto',
          )}
          onPointerDown={() => setPressed(true)}
          onPointerUp={() => setPressed(false)}
          onPointerLeave={() => setPressed(false)}
        >
          <BoardZoom board={board} follow={isPressed && moment ? null : inView}>
            <BoardView
              {...{ board, text }}
              tokens={counting.tokens}
              names={context.names}
              activeSeat={state.seat}
              underlay={
                <path
                  className="fill-sky/35"
                  d={moment?.counted
                    .map((square) => (square > 0 ? tileOutline(grid, square) : ''))
                    .join('')}
                />
              }
              overlay={
                wanted === undefined ? (
                  open?.marks
                ) : (
                  <NextSquare
                    {...{ grid, wanted }}
                    seat={current!.seat}
                    square={moment!.square}
                    helping={helpedAt === place}
                    onStep={counting.step}
                    onMiss={help}
                  />
                )
              }
            />
          </BoardZoom>
        </div>
        {(error || open?.question) && (
          <StatusLine
            {...{ error, context }}
            turn={undefined}
            watching={false}
            question={open?.question}
          >
            {null}
          </StatusLine>
        )}
        <div className="mx-auto flex w-full max-w-xl items-center justify-center gap-1 pb-1.5 [grid-area:controls] roomy:beside:[grid-area:log]">
          {open?.buttons ||
            (prompt.action === 'resume' || prompt.action === 'skip' ? (
              <Button tone="sun" size="large" onClick={press}>
                {prompt.words}
              </Button>
            ) : (
              <CountButton
                {...{ rolling, onPress }}
                label={tapWords ?? prompt.words}
                seat={prompt.seat}
                isBot={prompt.seat !== null && seats[prompt.seat]!.bot}
                action={myTurn ? 'roll' : wanted === undefined ? null : 'step'}
                dice={view.rules.dice.count}
                faces={counting.faces}
                used={counting.deciding ? undefined : usedDie(counting.rolled, context)}
                count={moment && { moment, steps: stepsOf(current!) }}
              />
            ))}
        </div>
      </div>
      {sheet}
      <Announcer {...told} call={open?.call ?? [tapWords ?? call ?? []].flat()} />
    </main>
  )
}
