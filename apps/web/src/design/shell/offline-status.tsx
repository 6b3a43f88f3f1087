import { CloudCheck, CloudOff, Download } from 'lucide-react'
import type { ReactNode } from 'react'
import { install } from '../../browser/install.ts'
import { offlineText } from '../../language/offline-text.ts'

const { say } = offlineText

export interface OfflineStatusProps {
  state: 'ready' | 'away' | undefined
  installable: boolean
}

/** The footer's word that the app works with no network, and the way to install it. */
export function OfflineStatus({ state, installable }: OfflineStatusProps): ReactNode {
  const Icon = state === 'away' ? CloudOff : CloudCheck
  return (
    <>
      {installable && (
        <button type="button" className="inline-block p-3 underline" onClick={install}>
          <Download aria-hidden className="me-1.5 inline size-4" />
          {say('offline.install')}
        </button>
      )}
      {state && (
        <span className="inline-block p-3">
          <Icon aria-hidden className="me-1.5 inline size-4" />
          {say(`offline.${state}`)}
        </span>
      )}
    </>
  )
}
