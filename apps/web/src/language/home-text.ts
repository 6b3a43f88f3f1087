import { catalogue, type Messages } from '@ladders/text/en/home'
import { type Section, sectionOf } from './section.ts'

/** What the home page says. */
export const homeText: Section<Messages> = sectionOf(catalogue)
