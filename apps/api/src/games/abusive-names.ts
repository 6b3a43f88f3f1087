import { visibleOf } from '@ladders/protocol'
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity'

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers })

/** What no real name holds, so that it counts inside a longer word too. */
const UNMISTAKABLE = /fuck|nigger|bitch|faggot|wanker|cocksuck|bullshit|dumbass|blowjob|masturb/

/** What follows an obscenity in an insult. Anything else makes it part of a name, as in Dickson. */
const ENDINGS = /^(head|face|hole|bag|sucker|wipe|lord)?s?$/

/** Words that the library lists, and that are also people's names. */
const REAL_NAMES = new Set(
  `abbo abbos abo abeed anaal anal annal annus arse bich cock cocke cocks cum dick dicks dyke dykes fack feck
  felch fk fock focks fu fuk hooker kike negro porn rappe semen semmens tiit tit tities wank`.split(
    /\s+/,
  ),
)

/**
 * Whether a name is plainly abusive, in English. Refusing a child's real name is worse than passing
 * a rude one, which an admin can replace, so most matches count only as whole words.
 */
export function isAbusive(name: string): boolean {
  return visibleOf(name)
    .split(/[^\p{L}\p{M}\p{N}@$*!]+|(?<=\p{Ll})(?=\p{Lu}\p{Ll})/u)
    .some((word) => isAbusiveWord(word.toLowerCase().replace(/^\d{2,}|[\d!]+$/g, '')))
}

function isAbusiveWord(word: string): boolean {
  if (UNMISTAKABLE.test(word.normalize('NFD').replace(/\p{M}/gu, ''))) return true
  // The library reads other letters as the English ones that they look like, and Bích as an insult.
  if (/\P{ASCII}/u.test(word)) return false
  if (REAL_NAMES.has(word)) return false
  return matcher
    .getAllMatches(word)
    .some(({ startIndex, endIndex }) => startIndex === 0 && ENDINGS.test(word.slice(endIndex + 1)))
}
