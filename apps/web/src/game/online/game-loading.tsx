import type { ReactNode } from 'react'
import { BarePage, LoadingState } from '../../design/loading-state.tsx'
import { playText } from '../../language/play-text.ts'

export function GameLoading({ unreachable }: { unreachable?: boolean }): ReactNode {
  const label = unreachable ? playText.say('play.unreachable') : playText.say('play.finding')
  return (
    <BarePage>
      <LoadingState label={label} />
    </BarePage>
  )
}
