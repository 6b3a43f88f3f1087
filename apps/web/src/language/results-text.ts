import { catalogue, type Messages } from '@ladders/text/en/results'
import { type Section, sectionOf } from './section.ts'

/** What results, replays and My games say. */
export const resultsText: Section<Messages> = sectionOf(catalogue)
