import { type AskingText, englishAsking } from '@ladders/text/asking'

/** What is said as questions are asked. It is apart from `text`, which every game loads. */
export const askingText: AskingText = englishAsking
