import { Volume2, VolumeX } from 'lucide-react'
import type { ReactNode } from 'react'
import { useStored } from '../../browser/stored.ts'
import { IconButton } from '../../design/button.tsx'
import { muted, wakeSound } from './sounds.ts'

export function MuteButton(): ReactNode {
  const isMuted = useStored(muted)
  return (
    <IconButton
      icon={isMuted ? VolumeX : Volume2}
      label="Mute"
      aria-pressed={isMuted}
      onClick={() => {
        muted.write(!isMuted)
        wakeSound()
      }}
    />
  )
}
