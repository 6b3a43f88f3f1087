import { catalogue, type Messages } from '@ladders/text/en/gallery'
import { type Section, sectionOf } from './section.ts'

/** What the gallery says. */
export const galleryText: Section<Messages> = sectionOf(catalogue)
