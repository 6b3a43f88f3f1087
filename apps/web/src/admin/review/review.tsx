import { type GameRecord, hasEnded, setupOf } from '@ladders/api/games'
import { useQuery } from '@tanstack/react-query'
import { OctagonX, Radio } from 'lucide-react'
import { type ReactNode, useCallback, useEffect, useMemo, useRef, useState } from 'react'
import { DicePanel } from '../../after-game/dice-panel.tsx'
import { api } from '../../api/client.ts'
import { trpc } from '../../api/queries.tsx'
import { BoardView } from '../../board/board-view.tsx'
import { Button } from '../../design/button.tsx'
import { Panel } from '../../design/panel.tsx'
import { ConnectionBadge } from '../../live/connection-badge.tsx'
import { spacedCode } from '../../live/links.ts'
import { useDelay } from '../../play/use-delay.ts'
import { Replay } from '../../replay/replay.tsx'
import { nameOf } from '../../studio/draft/design.ts'
import { AskingButton } from '../acting.tsx'
import { reviewPath } from '../links.tsx'
import { Loaded } from '../loaded.tsx'
import { Page } from '../page.tsx'
import { StatusBadge } from '../status-badge.tsx'
import { counted, moment } from '../words.ts'
import { EndingPanel } from './ending-panel.tsx'
import { momentsOf } from './moments.ts'
import { SeatsPanel } from './seats-panel.tsx'
import { SetupPanel } from './setup-panel.tsx'
import { TimelinePanel } from './timeline-panel.tsx'
import { TurnsPanel } from './turns-panel.tsx'
import { useGame } from './use-game.ts'
import { VerifyPanel } from './verify-panel.tsx'

/** A refused request takes no version, so no event tells of it. */
const TIMELINE_POLL_MS = 3000
const SCRUBBING_MS = 300

interface ReviewProps {
  record: GameRecord
  linkedTurn: number | null
}

/** One game, with an answer to each usual complaint beside the board that shows it. */
export function Review({ record, linkedTurn }: ReviewProps): ReactNode {
  const { view, live } = useGame(record)
  const { code, status, turns, seats, rules } = view
  const isOver = hasEnded(status)
  const dossier = useQuery(
    trpc.admin.games.dossier.queryOptions(
      { code },
      { refetchInterval: !isOver && TIMELINE_POLL_MS },
    ),
  )
  const { refetch } = dossier
  useEffect(() => {
    if (status !== record.status) void refetch()
  }, [status, record.status, refetch])
  const moments = useMemo(() => dossier.data && momentsOf(view, dossier.data), [view, dossier.data])
  const { board } = setupOf(view)
  const context = useMemo(
    () => ({ board, rules, names: seats.map(({ name }) => name) }),
    [board, rules, seats],
  )

  // With no roll chosen, the board follows the game.
  const [chosen, setChosen] = useState(linkedTurn)
  const position = Math.min(chosen ?? turns.length, turns.length)
  useDelay(reviewPath(code, chosen), SCRUBBING_MS, () =>
    history.replaceState(null, '', reviewPath(code, chosen)),
  )
  const stage = useRef<HTMLDivElement>(null)
  const show = useCallback((roll: number) => {
    setChosen(roll)
    stage.current?.scrollIntoView({ block: 'nearest' })
  }, [])

  const intro = (
    <>
      <StatusBadge status={status} /> <bdi>{nameOf(view.board)}</bdi> ·{' '}
      {counted(turns.length, 'roll')} · {moment(view.createdAt)}
    </>
  )
  const stop = !isOver && (
    <AskingButton
      label="Stop the game"
      icon={OctagonX}
      question="Stop this game?"
      consequence="It ends for good where it stands. Its players are told at once, and its secret is revealed so that the dice can be checked."
      act={() => api.admin.games.stop.mutate({ code })}
    />
  )
  const following =
    chosen === null ? (
      <ConnectionBadge live={live} />
    ) : (
      <Button size="small" icon={Radio} onClick={() => setChosen(null)}>
        Watch live
      </Button>
    )

  return (
    <Page title={`Game ${spacedCode(code)}`} intro={intro} actions={stop}>
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,28rem)_minmax(0,1fr)]">
        <div className="flex flex-col gap-5 lg:col-start-2">
          {view.state && <VerifyPanel key={String(isOver)} view={view} onShow={show} />}
          <EndingPanel view={view} />
          {view.state && moments && <TurnsPanel view={view} moments={moments} onShow={show} />}
        </div>
        <div ref={stage} className="top-4 lg:sticky lg:col-start-1 lg:row-span-2 lg:row-start-1">
          <Panel title="Board" aside={!isOver && following}>
            {view.state ? (
              <Replay
                view={view}
                context={context}
                position={position}
                onSeek={(roll) => setChosen(roll === turns.length && !isOver ? null : roll)}
                path={reviewPath(code, position)}
              />
            ) : (
              <BoardView board={view.board} />
            )}
          </Panel>
        </div>
        <div className="flex flex-col gap-5 lg:col-start-2">
          <Loaded query={dossier}>
            {(data) => (
              <>
                <TimelinePanel {...{ context, position }} moments={moments!} onShow={show} />
                <SeatsPanel view={view} dossier={data} />
              </>
            )}
          </Loaded>
          {turns.length > 0 && <DicePanel view={view} />}
          <SetupPanel view={view} />
        </div>
      </div>
    </Page>
  )
}
