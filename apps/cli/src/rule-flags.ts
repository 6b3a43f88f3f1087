import { choiceRules } from '@ladders/engine'
import { type Command, Option } from 'commander'
import { chance, dice, number, numbers } from './arguments.ts'

/** House rules as the command line gives them. */
export interface RuleFlags {
  readonly rules?: string
  readonly dice?: { readonly count: number; readonly sides?: number }
  readonly faces?: number[]
  readonly weights?: number[]
  readonly finish?: string
  readonly extraRoll?: string
  readonly limit?: number
  readonly atLimit?: string
  readonly enterOn?: number[] | 'any'
  readonly capture?: boolean
  readonly playOn?: boolean
  readonly choose?: string
  readonly ask?: string
  /** The chance of each right answer. */
  readonly accuracy?: number
}

export function addRuleFlags(command: Command): void {
  const choice = (flags: string, help: string, words: string[]) =>
    new Option(flags, help).choices(words)
  command
    .optionsGroup('House rules:')
    .option('--rules <file>', 'rules as JSON, or - for standard input; flags override it')
    .option('--dice <dice>', 'such as d20 or 2d6 (default: one d6)', dice)
    .option('--faces <list>', 'the faces of each die, such as 2,4,6', numbers)
    .option('--weights <list>', 'how likely each face is, such as 1,1,1,1,1,3', numbers)
    .addOption(choice('--finish <rule>', 'for a roll past the end', ['exact', 'bounce', 'pass']))
    .addOption(choice('--extra-roll <on>', 'what earns another roll', ['six', 'doubles', 'none']))
    .option('--limit <rolls>', 'so many such rolls in a row end the turn (2 to 5)', number)
    .addOption(
      choice('--at-limit <rule>', 'for the last of those', ['move', 'forfeit', 'undo', 'restart']),
    )
    .option('--enter-on <totals>', 'totals that let a token start, such as 1,6, or any', (text) =>
      text === 'any' ? text : numbers(text),
    )
    .option('--capture', 'arriving on a token sends it back to the start')
    .option('--no-capture', 'turn that off, if a file has it on')
    .option('--play-on', 'play for places after the first winner')
    .option('--no-play-on', 'turn that off, if a file has it on')
    .addOption(
      choice('--choose <step>', 'what a player picks after the roll', [
        ...Object.keys(choiceRules),
        'none',
      ]),
    )
    .addOption(
      choice('--ask <when>', 'when a question must be answered', ['jumps', 'rolls', 'none']),
    )
    .option('--accuracy <chance>', 'of each right answer, with --ask (default: 0.75)', chance)
}
