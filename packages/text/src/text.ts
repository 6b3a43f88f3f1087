import type { HouseRules, Jump, Option, Turn } from '@ladders/engine'
import {
  type AnyBoard,
  countParts,
  describeBoardRules,
  describeJump,
  listContents,
  nameBoard,
  nameEffect,
  summariseBoard,
} from './boards.ts'
import { catalogue as gameCatalogue, type Messages } from './generated/game.ts'
import { describeOption } from './options.ts'
import { describeRules, listPresets, type Preset, sameRules } from './rules.ts'
import { describeTurn, type TurnContext, type TurnParts } from './turns.ts'
import { type Fault, type Sentence, wordFault, wordFaultOnLine } from './word-fault.ts'
import { type Catalogue, createWording, type Wording } from './wording.ts'

type Remedy = Sentence & { readonly description: string }

/** The game in one language. The functions need no `this`, so they can be passed around. */
export interface Text extends Pick<Wording<Messages>, 'say' | 'list' | 'number'> {
  readonly locale: string
  /** `Ana rolled 4. Moves to 4. Up the ladder to 14!` */
  turn(turn: Turn, context: TurnContext): string
  /** The same, sentence by sentence. */
  turnParts(turn: Turn, context: TurnContext): TurnParts
  /** `Move 3 to 17, then down the snake to 4`, for one of an open choice's options. */
  option(option: Option, context: TurnContext): string
  /** House rules as short sentences that a child can follow. */
  rules(rules: HouseRules): string[]
  readonly presets: readonly Preset[]
  /** The preset that some rules match. */
  presetOf(rules: HouseRules): Preset | undefined
  /** `Snake from 16 to 6, “Greed”` */
  jump(jump: Jump): string
  /** `Miss a turn` */
  effectName(effect: string): string
  /** A board's name, if it has one. That of a built-in board is translated. */
  boardName(board: Pick<AnyBoard, 'name'>): string | undefined
  /** `100 squares, 9 ladders, 10 snakes` */
  boardCounts(board: AnyBoard): string
  /** `Classic: 100 squares, 9 ladders, 10 snakes` */
  boardSummary(board: AnyBoard): string
  /** Every jump and effect, for those who cannot see them. */
  boardContents(board: AnyBoard): string
  /** What the board itself asks of players, for those who have no referee. */
  boardRules(board: AnyBoard): string[]
  /** A fault, note or refusal. One that the catalogue has no words for keeps its own English. */
  fault(fault: Fault): string
  /** The same, after its line in the file: `Line 3: The snake from 17 has no end.` */
  faultOnLine(fault: Fault): string
  /** A refusal from `checkPlayable` without its remedy, for a screen that has that on a button. */
  problem(problem: Fault & { readonly remedy: Remedy | null }): string
  /** The label of a remedy from `checkPlayable`. */
  remedy(remedy: Remedy): string
}

/** The game in the words of a catalogue from `@ladders/text/compile`. */
export function createText(catalogue: Catalogue): Text {
  const wording = createWording<Messages>(catalogue)
  const presets = listPresets(wording)
  const fault = (given: Fault) => wordFault(wording, given) ?? given.reason ?? given.code ?? ''
  return {
    locale: catalogue.locale,
    say: wording.say,
    list: wording.list,
    number: wording.number,
    turn(turn, context) {
      const { roll, outcome } = describeTurn(wording, turn, context)
      return [roll, ...outcome].join(' ')
    },
    turnParts: (turn, context) => describeTurn(wording, turn, context),
    option: (option, context) => describeOption(wording, option, context),
    rules: (rules) => describeRules(wording, rules),
    presets,
    presetOf: (rules) => presets.find((preset) => sameRules(preset.rules, rules)),
    jump: (jump) => describeJump(wording, jump),
    effectName: (effect) => nameEffect(wording, effect),
    boardName: (board) => nameBoard(wording, board),
    boardCounts: (board) => wording.list(countParts(wording, board), 'list'),
    boardSummary: (board) => summariseBoard(wording, board),
    boardContents: (board) => listContents(wording, board),
    boardRules: (board) => describeBoardRules(wording, board),
    fault,
    faultOnLine: (given) => wordFaultOnLine(wording, given) ?? fault(given),
    problem({ remedy, ...problem }) {
      if (!remedy) return fault(problem)
      const message = problem.message?.split(` ${remedy.description}`)[0]
      return fault({ ...problem, message, followedBy: problem.followedBy?.slice(0, -1) })
    },
    remedy: (remedy) => fault({ ...remedy, message: remedy.description }),
  }
}

/** The game in English. To stay small it holds no faults' messages, and uses their own. */
export const english: Text = /* @__PURE__ */ createText(gameCatalogue)
