import { english, type Text } from '@ladders/text'

/** The language of the pages. Turns, rules, boards, faults and refusals are all worded by it. */
export const text: Text = english
