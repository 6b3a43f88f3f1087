'use client'

import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward } from 'lucide-react'
import type { ReactNode } from 'react'
import { IconButton } from '../../design/button.tsx'
import { Slider } from '../../design/slider.tsx'
import { resultsText } from '../../language/results-text.ts'

const { say } = resultsText

interface ScrubberProps {
  /** How many rolls have been played: 0 is the start and `total` the end. */
  position: number
  total: number
  onSeek: (position: number) => void
  playing?: boolean
  /** Adds a play and pause button. */
  onPlayingChange?: (playing: boolean) => void
}

/** Moves through a stored game, by dragging, by arrow keys or one roll at a time. */
export function Scrubber({
  position,
  total,
  onSeek,
  playing,
  onPlayingChange,
}: ScrubberProps): ReactNode {
  const seek = (to: number) => onSeek(Math.max(0, Math.min(total, to)))
  return (
    <div>
      <Slider
        label={say('replay.title')}
        value={position}
        max={Math.max(total, 1)}
        valueText={say('replay.position', { position, total })}
        dir="ltr"
        onChange={seek}
      />
      <div dir="ltr" className="flex items-center justify-center gap-2 short:gap-1">
        <IconButton icon={SkipBack} label={say('replay.first')} onClick={() => seek(0)} />
        <IconButton
          icon={ChevronLeft}
          tone="plain"
          label={say('replay.previous')}
          onClick={() => seek(position - 1)}
        />
        {onPlayingChange && (
          <IconButton
            icon={playing ? Pause : Play}
            tone="primary"
            label={playing ? say('replay.pause') : say('replay.play')}
            onClick={() => onPlayingChange(!playing)}
          />
        )}
        <IconButton
          icon={ChevronRight}
          tone="plain"
          label={say('replay.next')}
          onClick={() => seek(position + 1)}
        />
        <IconButton icon={SkipForward} label={say('replay.last')} onClick={() => seek(total)} />
      </div>
    </div>
  )
}
