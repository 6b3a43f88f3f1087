import { jumpKind, type Option } from '@ladders/engine'
import type { Arithmetic } from '@ladders/engine/questions'
import { catalogue as askingCatalogue, type Messages } from './generated/asking.ts'
import { type Catalogue, createWording, type Wording } from './wording.ts'

/** What screens say as a question is asked and marked, and of a table's questions. */
export interface AskingText extends Pick<Wording<Messages>, 'say'> {
  readonly locale: string
  /** What a right answer wins, from a question's two options: `Answer to climb to 38!` */
  stake(ifRight: Option, ifWrong: Option): string
  /** A question with its signs and blanks as words, for a voice: `6 times 7 equals what?` */
  spoken(text: string): string
  /** `Times tables: 2, 5, 10` */
  arithmeticName(arithmetic: Arithmetic): string
  /** The name that a game keeps for its questions. One that Ladders gave, in English, is translated. */
  questionsName(kept: string): string
}

/** The English names of built-in arithmetic, as games and reports keep them. */
const ARITHMETIC =
  /^(?:Sums within (\d+)|Times tables: (\d+(?:, \d+)*)|Dividing by (\d+(?:(?:,| and) \d+)*))$/
const MOST_MISSED = 'Most missed: '

const OPERAND = String.raw`[\p{N}?؟_()]`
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
  what: String.raw`(?<=[=+−×÷<>]\s*)[?؟]|[?؟](?=\s*[=+−×÷<>])`,
  blank: '_{2,}|(?<!\\S)_(?!\\S)|□',
})

/** The words of questions from a catalogue made by `@ladders/text/compile`. */
export function createAskingText(catalogue: Catalogue): AskingText {
  const { say } = createWording<Messages>(catalogue)

  function nameOf(kept: string): string {
    const [, within, times, division] = ARITHMETIC.exec(kept) ?? []
    if (within) return say('arithmetic.sums', { within: Number(within) })
    const tables = (times ?? division)?.match(/\d+/g)?.map(Number)
    return tables ? say(times ? 'arithmetic.times' : 'arithmetic.division', { tables }) : kept
  }

  return {
    say,
    locale: catalogue.locale,
    arithmeticName: (arithmetic) =>
      arithmetic.kind === 'sums'
        ? say('arithmetic.sums', arithmetic)
        : say(`arithmetic.${arithmetic.kind}`, arithmetic),
    questionsName: (kept) =>
      kept.startsWith(MOST_MISSED)
        ? say('most-missed', { name: nameOf(kept.slice(MOST_MISSED.length)) })
        : nameOf(kept),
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
