import { BoardView } from '@ladders/board/react'
import { isolate } from '@ladders/text'
import type { ReactNode } from 'react'
import { LengthBadge } from '../../analysis/typical-length/length-badge.tsx'
import { useTypicalLength } from '../../analysis/typical-length/use-typical-length.ts'
import { Badge } from '../../design/notice.tsx'
import { locale } from '../../language/formats.ts'
import { galleryText } from '../../language/gallery-text.ts'
import { text } from '../../language/text.ts'
import { nameOf } from '../studio/draft/design.ts'
import { assumedPlay } from '../studio/figures/assumptions.tsx'
import type { ListedBoard } from '../studio/sharing/board-link.tsx'
import { boardPath } from '../studio/sharing/board-link.tsx'
import { PlayButton } from './play-button.tsx'

const { say } = galleryText

export function BoardCard({ listed }: { listed: ListedBoard }): ReactNode {
  const { id, board, rules } = listed
  const length = useTypicalLength(board, rules, 2)
  const preset = text.presetOf(rules)
  return (
    <li className="card relative grid min-w-0 grid-cols-[9rem_minmax(0,1fr)] grid-rows-[auto_auto_1fr] gap-x-3 gap-y-0.5 p-3 hover:border-edge sm:flex sm:flex-col sm:gap-1 sm:p-3.5">
      <div aria-hidden className="row-span-3 aspect-square sm:mb-1">
        <BoardView board={board} detail="thumbnail" fit="contain" />
      </div>
      <h3 className="line-clamp-2 break-words text-lg leading-tight">
        <a dir="auto" href={boardPath(id)} className="after:absolute after:inset-0">
          {nameOf(board)}
        </a>
      </h3>
      <p className="flex flex-wrap items-center gap-x-2 text-muted text-sm">
        {say('gallery.size', {
          size: board.size,
          preset: preset?.id ?? 'custom',
          name: preset?.name.toLocaleLowerCase(locale) ?? '',
        })}
        <BoardBadge listed={listed} />
      </p>
      <div className="mt-auto flex flex-col gap-2 text-sm">
        <LengthBadge length={length} play={assumedPlay(rules).play} />
        <PlayButton
          listed={listed}
          opponent="bot"
          className="relative"
          aria-label={say('gallery.playNamed', { name: isolate(nameOf(board)) })}
        >
          {say('gallery.play')}
        </PlayButton>
      </div>
    </li>
  )
}

/** What an admin has made of a saved board. */
export function BoardBadge({
  listed: { hidden, featured, builtIn },
}: {
  listed: ListedBoard
}): ReactNode {
  if (hidden) return <Badge tone="error">{say('gallery.hidden')}</Badge>
  return featured && !builtIn && <Badge tone="good">{say('gallery.featured')}</Badge>
}
