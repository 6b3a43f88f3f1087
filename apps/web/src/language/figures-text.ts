import { catalogue, type Messages } from '@ladders/text/en/figures'
import { type Section, sectionOf } from './section.ts'

/** What charts and figures say. */
export const figuresText: Section<Messages> = sectionOf(catalogue)
