import { type Messages, catalogue as pupilCatalogue } from './generated/pupil.ts'
import { type Catalogue, createWording, type Wording } from './wording.ts'

/** What a pupil's screens say in a class race. */
export type PupilText = Pick<Wording<Messages>, 'say'>

/** A pupil's words from a catalogue made by `@ladders/text/compile`. */
export function createPupilText(catalogue: Catalogue): PupilText {
  return createWording<Messages>(catalogue)
}

/** A pupil's words in English. */
export const englishPupil: PupilText = /* @__PURE__ */ createPupilText(pupilCatalogue)
