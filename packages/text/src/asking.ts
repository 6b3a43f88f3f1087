import { jumpKind, type Option } from '@ladders/engine'
import { catalogue as askingCatalogue, type Messages } from './generated/asking.ts'
import { type Catalogue, createWording, type Wording } from './wording.ts'

/** What screens say as a question is asked and marked, and of a table's questions. */
export interface AskingText extends Pick<Wording<Messages>, 'say'> {
  readonly locale: string
  /** What a right answer wins, from a question's two options: `Answer to climb to 38!` */
  stake(ifRight: Option, ifWrong: Option): string
  /** A question with its signs and blanks as words, for a voice: `6 times 7 equals what?` */
  spoken(text: string): string
}

const OPERAND = String.raw`[\p{N}?_()]`
const between = (sign: string) => String.raw`(?<=${OPERAND}\s*)${sign}(?=\s*${OPERAND})`

/** A hyphen or a slash is a sign only with spaces round it: `1939-45` and `3/4` are not sums. */
const SIGNS = Object.entries({
  times: `×|${between('[x*·]')}`,
  over: `÷|${between(' [/:] ')}`,
  plus: String.raw`\+`,
  minus: String.raw`−|${between(' [-–] ')}|(?<=^|[\s(])-(?=\p{N})`,
  atMost: '≤|<=',
  atLeast: '≥|>=',
  unequal: '≠',
  equals: '=',
  less: '<',
  more: '>',
  root: '√',
  squared: '²',
  cubed: '³',
  what: String.raw`(?<=[=+−×÷<>]\s*)\?|\?(?=\s*[=+−×÷<>])`,
  blank: '_{2,}|(?<!\\S)_(?!\\S)|□',
})

/** The words of questions from a catalogue made by `@ladders/text/compile`. */
export function createAskingText(catalogue: Catalogue): AskingText {
  const { say } = createWording<Messages>(catalogue)
  return {
    say,
    locale: catalogue.locale,
    stake(ifRight, ifWrong) {
      if (ifRight.place === 1) return say('table.stakeWin')
      if (ifWrong.forfeit) return say('table.stakeMove', { to: ifRight.landed })
      const [up] = ifRight.jumps
      if (up) return say('table.stakeUp', { kind: jumpKind(up), to: ifRight.jumps.at(-1)!.to })
      const { jumps } = ifWrong
      return say('table.stakeDown', { kind: jumpKind(jumps[0]!), to: jumps.at(-1)!.to })
    },
    spoken(text) {
      const signs = new RegExp(SIGNS.map(([, pattern]) => `(${pattern})`).join('|'), 'gu')
      const worded = text.replace(signs, (_, ...groups) => {
        const [sign] = SIGNS[groups.findIndex((group) => group !== undefined)]!
        return ` ${say('speech.sign', { sign })} `
      })
      return worded.replace(/\s+/g, ' ').trim()
    },
  }
}

/** The words of questions in English. */
export const englishAsking: AskingText = /* @__PURE__ */ createAskingText(askingCatalogue)
