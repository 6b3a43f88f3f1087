import { catalogue, type Messages } from '@ladders/text/en/studio'
import { type Section, sectionOf } from './section.ts'

/** What the studio says. */
export const studioText: Section<Messages> = sectionOf(catalogue)
