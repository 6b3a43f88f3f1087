import { catalogue } from './generated/names.ts'
import { type Catalogue, createWording } from './wording.ts'

/** The names of one language, for those who type none. */
export interface Names {
  /** Each of its first words before each of its second: `Happy Otter`, `Happy Panda`… */
  readonly players: readonly string[]
  readonly bots: readonly string[]
}

/** The names in a catalogue, which lists its words with commas between them. */
export function createNames(from: Catalogue): Names {
  const { find } = createWording(from)
  const words = (list: string) => find(`names.${list}`)!.split(/\s*[,،]\s*/)
  const seconds = words('second')
  return {
    players: words('first').flatMap((first) => seconds.map((second) => `${first} ${second}`)),
    bots: words('bots'),
  }
}

export const englishNames: Names = /* @__PURE__ */ createNames(catalogue)
