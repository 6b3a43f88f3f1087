import { type ChoiceText, englishChoices } from '@ladders/text/choices'

/** What is said of choices, hints and reviews. It is apart from `text`, which every game loads. */
export const choiceText: ChoiceText = englishChoices
