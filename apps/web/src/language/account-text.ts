import { catalogue, type Messages } from '@ladders/text/en/account'
import { type Section, sectionOf } from './section.ts'

/** What the account and privacy pages say. */
export const accountText: Section<Messages> = sectionOf(catalogue)
