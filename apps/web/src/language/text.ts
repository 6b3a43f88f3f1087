import { english, type Fault, type Text } from '@ladders/text'

/** Turns, rules and boards. The build gives `english` the words of the page's language. */
export const text: Text = english

/** Why a house rule can never apply. These are the only faults whose words every game has. */
export const describeImpossible: (rule: Fault) => string = english.fault
