import { jumpKind, type Option } from '@ladders/engine'
import { catalogue as choicesCatalogue, type Messages } from './generated/choices.ts'
import { type Catalogue, createWording, type Wording } from './wording.ts'

/** What screens say about choices: their buttons, hints, bots' levels and the review. */
export interface ChoiceText extends Pick<Wording<Messages>, 'say'> {
  /** An option in a few words, for a button: `Ladder!` and `to 14`. `text.option` says it all. */
  gist(option: Option): { readonly what: string; readonly where: string }
}

/** The words of choices from a catalogue made by `@ladders/text/compile`. */
export function createChoiceText(catalogue: Catalogue): ChoiceText {
  const { say } = createWording<Messages>(catalogue)
  return {
    say,
    gist(option) {
      const kind = kindOf(option)
      const where = say(kind === 'stay' ? 'choice.on' : 'choice.to', { square: option.to })
      return { what: say('choice.what', { kind }), where }
    },
  }
}

/** The one thing about an option that matters most. */
function kindOf({ place, captures, jumps, effect, bounce, from, to }: Option): string {
  if (place !== null) return place === 1 ? 'win' : 'finish'
  if (captures.length > 0) return 'capture'
  if (jumps[0]) return jumpKind(jumps[0])
  if (effect !== null) return effect
  if (bounce !== null) return 'bounce'
  return to === from ? 'stay' : to < from ? 'back' : 'move'
}

/** The words of choices in English. */
export const englishChoices: ChoiceText = /* @__PURE__ */ createChoiceText(choicesCatalogue)
