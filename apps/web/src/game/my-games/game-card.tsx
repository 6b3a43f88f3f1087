import { BoardView, TokenIcon } from '@ladders/board/react'
import { type GameListing, hasEnded } from '@ladders/protocol'
import { isolate } from '@ladders/text'
import { clsx } from 'clsx'
import { Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { IconButton } from '../../design/button.tsx'
import { Badge } from '../../design/notice.tsx'
import { deviceText } from '../../language/device-text.ts'
import { dateOf } from '../../language/formats.ts'
import { resultsText } from '../../language/results-text.ts'
import { text } from '../../language/text.ts'
import { deleteDeviceGame } from '../device/owned-games.ts'
import { gamePath, isDeviceCode } from '../links.ts'
import { ConfirmRequest } from '../lobby/confirm-request.tsx'
import { SeatTokens } from '../seat-tokens.tsx'

const { say } = resultsText

export function GameCard({ game }: { game: GameListing }): ReactNode {
  const { code, status, seats, winner, board } = game
  const ended = hasEnded(status)
  const onDevice = isDeviceCode(code)
  const when = dateOf(game.endedAt ?? game.createdAt, { dateStyle: 'medium' })
  return (
    <li className="relative">
      <a
        href={gamePath(code)}
        className="card pressable flex items-center gap-3 p-3 hover:border-edge"
      >
        <div aria-hidden className="size-16 shrink-0 sm:size-20">
          <BoardView board={board} detail="thumbnail" fit="contain" />
        </div>
        <div className="min-w-0 grow">
          <p className="truncate font-display font-semibold text-lg leading-tight">
            {ended && winner !== null && seats.length > 1
              ? say('games.won', { name: isolate(seats[winner]!.name) })
              : say('games.status', { status })}
          </p>
          <p className="flex flex-wrap gap-x-2 font-bold text-sm">
            <SeatTokens seats={seats}>
              {seats.map(({ name }, seat) => (
                <span key={name} className="flex min-w-0 items-center gap-0.5">
                  <TokenIcon seat={seat} className="size-4 shrink-0" />
                  <bdi className="truncate">{name}</bdi>
                </span>
              ))}
            </SeatTokens>
          </p>
          <p className="break-words text-muted text-sm">
            <bdi>{text.boardName(board) ?? say('results.untitled')}</bdi> · {when}
          </p>
          {onDevice && <Badge tone="info">{deviceText.say('device.badge')}</Badge>}
        </div>
        {status !== 'expired' && (
          <span
            className={clsx(
              'rounded-xl px-2.5 py-1.5 font-display font-medium text-sm',
              ended ? 'bg-well' : 'bg-sun text-night',
              onDevice && 'self-start',
            )}
          >
            {ended ? say('games.replay') : say('games.resume')}
          </span>
        )}
      </a>
      {onDevice && <DeleteButton code={code} />}
    </li>
  )
}

function DeleteButton({ code }: { code: string }): ReactNode {
  const [asking, setAsking] = useState(false)
  return (
    <div className="absolute end-2 bottom-1">
      <IconButton
        icon={Trash2}
        label={deviceText.say('device.delete')}
        onClick={() => setAsking(true)}
      />
      {asking && (
        <ConfirmRequest
          title={deviceText.say('device.deleteTitle')}
          description={deviceText.say('device.deleteMeans')}
          action={deviceText.say('device.deleteAction')}
          request={() => deleteDeviceGame(code)}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  )
}
