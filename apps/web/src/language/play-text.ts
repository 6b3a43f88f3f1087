import { catalogue, type Messages } from '@ladders/text/en/play'
import { type Section, sectionOf } from './section.ts'

/** What is said during a game. */
export const playText: Section<Messages> = sectionOf(catalogue)
