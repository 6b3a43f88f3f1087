import { catalogue, type Messages } from '@ladders/text/en/offline'
import { type Section, sectionOf } from './section.ts'

/** What is said of installing, and of having no network. */
export const offlineText: Section<Messages> = sectionOf(catalogue)
