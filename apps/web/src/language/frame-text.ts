import { catalogue, type Messages } from '@ladders/text/en/frame'
import { type Section, sectionOf } from './section.ts'

/** What every page says. */
export const frameText: Section<Messages> = sectionOf(catalogue)
