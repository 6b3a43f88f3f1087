import { type Messages, catalogue as setsCatalogue } from './generated/sets.ts'
import { type Catalogue, createWording, type Wording } from './wording.ts'

/** What screens say as sets of questions are picked, written, imported and shared. */
export interface SetText extends Pick<Wording<Messages>, 'say' | 'number'> {
  readonly locale: string
}

/** The words of question sets from a catalogue made by `@ladders/text/compile`. */
export function createSetText(catalogue: Catalogue): SetText {
  const { say, number } = createWording<Messages>(catalogue)
  return { say, number, locale: catalogue.locale }
}

/** The words of question sets in English. */
export const englishSets: SetText = /* @__PURE__ */ createSetText(setsCatalogue)
