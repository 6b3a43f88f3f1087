import { englishSets, type SetText } from '@ladders/text/sets'

/** What is said of question sets. It is apart from `text`, which every game loads. */
export const setText: SetText = englishSets
