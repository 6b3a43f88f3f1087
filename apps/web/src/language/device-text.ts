import { catalogue, type Messages } from '@ladders/text/en/device'
import { type Section, sectionOf } from './section.ts'

/** What is said of games on this device. */
export const deviceText: Section<Messages> = sectionOf(catalogue)
