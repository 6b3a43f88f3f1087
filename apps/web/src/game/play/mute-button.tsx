import { Volume2, VolumeX } from 'lucide-react'
import type { ReactNode } from 'react'
import { useStored } from '../../browser/stored.ts'
import { IconButton } from '../../design/button.tsx'
import { playText } from '../../language/play-text.ts'
import { muted, wakeSound } from './sounds.ts'

export function MuteButton(): ReactNode {
  const isMuted = useStored(muted)
  return (
    <IconButton
      icon={isMuted ? VolumeX : Volume2}
      label={playText.say('play.mute')}
      aria-pressed={isMuted}
      onClick={() => {
        muted.write(!isMuted)
        wakeSound()
      }}
    />
  )
}
