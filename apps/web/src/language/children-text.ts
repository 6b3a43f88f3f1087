import { catalogue, type Messages } from '@ladders/text/en/children'
import { type Section, sectionOf } from './section.ts'

/** What small children see and hear. */
export const childrenText: Section<Messages> = sectionOf(catalogue)
