import { catalogue, type Messages } from '@ladders/text/en/rules'
import { type Section, sectionOf } from './section.ts'

/** What the editor of rules says. */
export const rulesText: Section<Messages> = sectionOf(catalogue)
