import { catalogue, type Messages } from '@ladders/text/en/lobby'
import { type Section, sectionOf } from './section.ts'

/** What a lobby says. */
export const lobbyText: Section<Messages> = sectionOf(catalogue)
