import type { ReactNode } from 'react'
import { BarePage, LoadingState } from '../../design/loading-state.tsx'

export function GameLoading({ unreachable }: { unreachable?: boolean }): ReactNode {
  const label = unreachable ? 'The server is not answering. Still trying' : 'Finding your game'
  return (
    <BarePage>
      <LoadingState label={label} />
    </BarePage>
  )
}
