'use client'

import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward } from 'lucide-react'
import type { ReactNode } from 'react'
import { IconButton } from '../../design/button.tsx'
import { Slider } from '../../design/slider.tsx'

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
        label="Replay"
        value={position}
        max={Math.max(total, 1)}
        valueText={position === 0 ? 'Before the first roll' : `Roll ${position} of ${total}`}
        onChange={seek}
      />
      <div className="flex items-center justify-center gap-2 short:gap-1">
        <IconButton icon={SkipBack} label="To the start" onClick={() => seek(0)} />
        <IconButton
          icon={ChevronLeft}
          tone="plain"
          label="Previous roll"
          onClick={() => seek(position - 1)}
        />
        {onPlayingChange && (
          <IconButton
            icon={playing ? Pause : Play}
            tone="primary"
            label={playing ? 'Pause' : 'Play'}
            onClick={() => onPlayingChange(!playing)}
          />
        )}
        <IconButton
          icon={ChevronRight}
          tone="plain"
          label="Next roll"
          onClick={() => seek(position + 1)}
        />
        <IconButton icon={SkipForward} label="To the end" onClick={() => seek(total)} />
      </div>
    </div>
  )
}
