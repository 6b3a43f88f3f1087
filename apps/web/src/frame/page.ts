import type { ComponentType, ReactNode } from 'react'
import { frameText } from '../language/frame-text.ts'

/** What a route says of itself. */
export interface PageDetails {
  /** The tab's title, whole. */
  readonly title: string
  /** Asks search engines to leave it out. */
  readonly unlisted?: boolean
  /** Goes around the page, and keeps its state between pages that share it. */
  readonly Layout?: ComponentType<{ children: ReactNode }>
}

export type Page<Props = object> = ComponentType<Props> & PageDetails

/** The default export of a file in `pages`. */
export function page<Props>(content: ComponentType<Props>, details: PageDetails): Page<Props> {
  return Object.assign(content, details)
}

/** The tab's title for a page of this name. */
export function tabTitle(name: string): string {
  return frameText.say('frame.tab', { page: name })
}
