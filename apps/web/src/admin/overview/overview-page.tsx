'use client'

import type { ReactNode } from 'react'
import { Page } from '../page.tsx'
import { ActivityPanels } from './activity-panels.tsx'
import { FacesPanel } from './faces-panel.tsx'
import { LengthsPanel } from './lengths-panel.tsx'

export function OverviewPage(): ReactNode {
  return (
    <Page title="Overview">
      <ActivityPanels />
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
        <LengthsPanel />
        <FacesPanel />
      </div>
    </Page>
  )
}
