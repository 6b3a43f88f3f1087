import { tokenName } from '@ladders/board'
import { TokenIcon, useTokenLook } from '@ladders/board/react'
import type { GameView, Seat } from '@ladders/protocol'
import { isolate } from '@ladders/text'
import { ArrowUp, Bot, ChevronDown, Crown, Pencil } from 'lucide-react'
import { type ReactNode, Suspense, useState } from 'react'
import type { Action } from '../../api/use-action.ts'
import { lazyComponent } from '../../browser/loading/scripts.ts'
import { IconButton } from '../../design/button.tsx'
import { Badge } from '../../design/notice.tsx'
import { lobbyText } from '../../language/lobby-text.ts'
import { playText } from '../../language/play-text.ts'
import { useGame } from '../client.ts'
import { HandOver } from './hand-over.tsx'
import { RemoveButton } from './remove-button.tsx'

const { say } = playText

const TokenField = lazyComponent(async () => (await import('./token-field.tsx')).TokenField)
const BotLevelField = lazyComponent(
  async () =>
    (await import(/* webpackChunkName: 'choices' */ '../choices/lobby-fields.tsx')).BotLevelField,
)

interface SeatRowProps {
  view: GameView
  index: number
  action: Action
  onRename: (seat: Seat) => void
}

/** One seat in the lobby, with whatever this person may do to it. */
export function SeatRow({ view, index, action, onRename }: SeatRowProps): ReactNode {
  const game = useGame()
  const { seats, hosting, hostSeatId } = view
  const seat = seats[index]!
  const { id, name, bot, mine, host, presence } = seat
  const [choosing, setChoosing] = useState(false)
  const look = useTokenLook()(index)
  const icon = <TokenIcon seat={index} className="size-10 shrink-0" />
  const named = { name: isolate(name) }

  /** The first seat goes round to the end, so one button can reach every order. */
  function moveUp(): Promise<unknown> {
    const others = seats.map((other) => other.id).filter((other) => other !== id)
    const order = others.toSpliced(index === 0 ? others.length : index - 1, 0, id)
    return game.arrange(order)
  }

  return (
    <li className="flex min-h-14 animate-rise flex-wrap items-center gap-x-2 py-1">
      {mine ? (
        <button
          type="button"
          aria-label={lobbyText.say('lobby.changeToken', named)}
          aria-expanded={choosing}
          onClick={() => setChoosing(!choosing)}
          className="pressable relative -m-0.5 shrink-0 rounded-xl p-0.5"
        >
          {icon}
          <ChevronDown
            aria-hidden
            className="absolute end-0 bottom-0 size-4 rounded-full border border-edge bg-card"
          />
        </button>
      ) : (
        icon
      )}
      <div className="min-w-0 grow basis-20">
        <bdi className="block w-fit max-w-full truncate font-extrabold leading-tight">{name}</bdi>
        <span className="sr-only">{tokenName(look)}</span>
        <div className="flex flex-wrap gap-1">
          {(host || id === hostSeatId) && (
            <Badge tone="warning">
              <Crown aria-hidden className="size-3" />{' '}
              {id === hostSeatId ? say('play.host') : say('play.actingHost')}
            </Badge>
          )}
          {mine && <Badge tone="good">{say('play.you')}</Badge>}
          {bot && (
            <Badge tone="info">
              <Bot aria-hidden className="size-3.5" /> {lobbyText.say('lobby.bot')}
            </Badge>
          )}
          {presence !== 'here' && <Badge>{say('play.away')}</Badge>}
        </div>
      </div>
      <div className="ms-auto flex">
        {mine && !seat.nameLocked && (
          <IconButton
            icon={Pencil}
            label={lobbyText.say('lobby.rename', named)}
            onClick={() => onRename(seat)}
          />
        )}
        {!host && <HandOver view={view} seat={seat} />}
        {hosting && seats.length > 1 && (
          <IconButton
            icon={ArrowUp}
            label={
              index === 0
                ? lobbyText.say('lobby.moveLast', named)
                : lobbyText.say('lobby.moveUp', named)
            }
            className={index === 0 ? 'rotate-180' : undefined}
            onClick={() => action.run(moveUp)}
          />
        )}
        <RemoveButton view={view} seat={seat} action={action} />
      </div>
      <Suspense>
        {mine && choosing && <TokenField view={view} seat={seat} />}
        {bot && view.rules.choose && <BotLevelField {...{ seat, hosting, action }} />}
      </Suspense>
    </li>
  )
}
