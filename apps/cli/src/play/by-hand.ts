import type { Decided, Decision } from '@ladders/engine'
import { english as text } from '@ladders/text'
import chalk from 'chalk'
import { drawBoard, fitsTerminal, TOKEN_MARKS } from '../grid.ts'
import { decimal, percent } from '../numbers.ts'
import { describeSetting } from '../setting.ts'
import { plain, worded } from '../terminal.ts'
import type { Bots } from './bots.ts'
import { type Keyboard, openKeyboard } from './keyboard.ts'
import { describeEnd, describeTurn } from './report.ts'
import type { Table } from './table.ts'

const INDEX_WIDTH = 3
const ANSWERS = new Map([
  ['y', true],
  ['yes', true],
  ['right', true],
  ['n', false],
  ['no', false],
  ['wrong', false],
])

/** One thing to ask of a person. */
interface Prompt {
  readonly intro: readonly string[]
  readonly question: string
  /** What to type, for someone who typed something else. */
  readonly advice: string
  /** Acts on a line, if it is an answer. */
  accept(line: string): boolean
}

/** Plays on at the keyboard until the game is over or the people leave. */
export async function playByHand(table: Table, bots: Bots): Promise<void> {
  const { setting, seats, turns, context } = table
  const keys = `b shows the board, ${setting.rules.choice ? 'h gives a hint at a choice, ' : ''}and q quits.`
  say(...describeSetting(setting), chalk.dim(`Type and press Enter: ${keys}`))
  if (!fitsTerminal(setting.board)) say('', ...drawBoard(setting.board))

  const keyboard = openKeyboard()
  try {
    for (let told = 0; ; ) {
      for (; told < turns.length; told++) say(describeTurn(turns[told]!, context, INDEX_WIDTH))
      const { seat, decision } = table.state
      if (seat === null) break
      if (seats[seat]!.chooser === 'person') {
        if (!(await askPerson(table, bots, keyboard, keys))) break
      } else if (decision) table.decide(bots.decide(table.state))
      else table.roll()
    }
  } finally {
    keyboard.close()
    say('', ...describeLeaving(table))
  }
}

/** Asks until the answer is one that can be played. `false` if the person left instead. */
async function askPerson(
  table: Table,
  bots: Bots,
  keyboard: Keyboard,
  keys: string,
): Promise<boolean> {
  const { decision } = table.state
  const prompt = !decision
    ? toRoll(table)
    : (decision.kind === 'choice' ? toChoose : toAnswer)(table, decision)
  say(...prompt.intro)
  for (;;) {
    const line = await keyboard.ask(`${chalk.bold(prompt.question)} `)
    if (line === null || line === 'q' || line === 'quit') return false
    if (prompt.accept(line)) return true
    if (line === 'b' || line === 'board')
      say(...drawBoard(table.setting.board, table.state.squares), listTokens(table))
    else if ((line === 'h' || line === 'hint') && decision?.kind === 'choice')
      say(...hint(table, bots))
    else say(`${prompt.advice} Or: ${keys}`)
  }
}

function toRoll(table: Table): Prompt {
  const { board } = table.setting
  const grid = fitsTerminal(board) ? drawBoard(board, table.state.squares) : []
  return {
    intro: table.turns.at(-1)?.extraRoll ? [] : ['', ...grid, listTokens(table)],
    question: `${nameOf(table)}, press Enter to roll:`,
    advice: 'Press Enter alone to roll.',
    accept(line) {
      if (line === '') table.roll()
      return line === ''
    },
  }
}

function toChoose(table: Table, { faces, options }: Decision): Prompt {
  const steps = options.map(({ step }) => step).join(' or ')
  return {
    intro: [
      `${nameOf(table)} rolled ${faces.join(' and ')}.`,
      ...options.map(
        (option) => `${label(option.step)}${worded(text.option(option, table.context))}`,
      ),
    ],
    question: `Your step (${steps}):`,
    advice: `Type ${steps}.`,
    accept(line) {
      const step = /^[+-]?\d+$/.test(line) ? Number(line) : Number.NaN
      return settle(table, options.some((option) => option.step === step) && { step })
    },
  }
}

/** The people at the table ask and judge the question. */
function toAnswer(table: Table, { faces, options }: Decision): Prompt {
  return {
    intro: [
      `${nameOf(table)} rolled ${faces.join(' and ')}, and must answer a question. Ask one aloud.`,
      ...options.map((option) => {
        const outcome = option.forfeit ? 'Stay put' : worded(text.option(option, table.context))
        return `${label(option.right ? 'y' : 'n')}${outcome}`
      }),
    ],
    question: 'Was the answer right (y or n)?',
    advice: 'Type y or n.',
    accept: (line) => settle(table, ANSWERS.has(line) && { right: ANSWERS.get(line) }),
  }
}

function settle(table: Table, decided: Decided | false): boolean {
  if (decided) table.decide(decided)
  return decided !== false
}

function hint(table: Table, bots: Bots): string[] {
  const weighed = bots.weigh(table.state)
  if (!weighed.ok) return [`There is no hint. ${text.fault(weighed.error)}`]
  const { measure, options } = weighed.value
  return options.map(({ step, worth, cost }) => {
    const value =
      measure === 'win'
        ? `${percent(worth, 1)} to win`
        : `${decimal(worth, 2)} turns to go, on average`
    return `${label(step)}${value}${cost === 0 ? chalk.green(' (best)') : ''}`
  })
}

function describeLeaving(table: Table): string[] {
  const script = table.toScript()
  if (table.state.seat === null) return [describeEnd(table), chalk.dim(`Its rolls: ${script}`)]
  if (script === '') return ['Stopped before the first roll.']
  return [
    'Stopped. To go on, run the same command with this in place of any --seed or --rolls:',
    `  --rolls ${script}`,
  ]
}

function listTokens({ seats, state }: Table): string {
  const tokens = seats.map(({ name }, seat) => {
    const square = state.squares[seat]
    return `${chalk.inverse(TOKEN_MARKS[seat])} ${plain(name)} ${square ? `on ${square}` : 'at the start'}`
  })
  return `  ${tokens.join('   ')}`
}

function nameOf({ seats, state }: Table): string {
  return plain(seats[state.seat!]!.name)
}

function label(key: number | string): string {
  return `${chalk.bold(String(key).padStart(5))}  `
}

function say(...lines: readonly string[]): void {
  for (const line of lines) process.stdout.write(`${line}\n`)
}
