import { createRequire } from 'node:module'
import { builtInBoardNames } from '@ladders/engine/boards'
import { Command, Option } from 'commander'
import { chains, list, number, numbers, range } from './arguments.ts'
import { outputAs } from './output.ts'
import { parseRolls } from './play/script.ts'
import { parseBots } from './play/seats.ts'
import { addRuleFlags } from './rule-flags.ts'
import { plainLines } from './terminal.ts'

const { version } = createRequire(import.meta.url)('../package.json')

const BOARD = `a file, - for standard input, or one of ${builtInBoardNames.join(', ')}`
const FORCE = 'replace a file that exists'
const SEED = 'any text; the same seed gives the same result (default: random)'

/** The commands and their flags. Each loads its code only when it runs. */
export const program: Command = new Command('ladders')
  .description('Check, play, analyse, simulate and generate Snakes and Ladders boards.')
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: (message, write) => write(plainLines(message)) })
  .showHelpAfterError('Add --help to see what is allowed.')
  .addHelpText('after', examples(['analyze classic', 'validate my-board.csv', 'help simulate']))

const validate = command('validate', 'check that a board is sound and that its games can end', [
  'validate my-board.csv',
  'validate classic --dice 2d6',
])
  .argument('<board>', BOARD)
  .option('--players <count>', 'from 1 to 6; it matters only with capture', number, 2)
  .action(async (board, flags) => (await import('./commands/validate.ts')).validate(board, flags))

const play = command('play', 'play one game, by hand or by itself, and show every roll', [
  'play classic --players Ana,Bo --seed 7',
  'play classic --players Ana,Bo --rolls 4,6,2+2',
  'play classic --dice 2d6 --choose die --by-hand --players Ana --bots perfect',
])
  .argument('<board>', BOARD)
  .option('--players <names>', '2 to 6 names in the order of play, or how many (default: 2)', list)
  .option('--bots <levels>', 'more players, each easy, fair or perfect', parseBots)
  .addOption(new Option('--alone', 'one token plays, with no opponent').conflicts('bots'))
  .option('--from <square>', 'with --rolls: where every token starts', number, 0)
  .addOption(
    new Option('--by-hand', 'the players roll and choose at the keyboard').conflicts('json'),
  )
  .addOption(
    new Option('--rolls <rolls>', 'such as 4,6,2+2; with a step or an answer, 3+5:5,6:right')
      .argParser(parseRolls)
      .conflicts('seed'),
  )
  .option('--seed <seed>', SEED)
  .option('--detail', 'in JSON, add jumps, captures and all else that each roll did')
  .action(async (board, flags) => (await import('./commands/play.ts')).play(board, flags))

const analyze = command('analyze', 'work out exactly how long games take and who wins', [
  'analyze classic --players 4',
  'analyze my-board.json --finish bounce --extra-roll six --detail',
  'analyze classic --players 1 --lengths lengths.csv --matrix matrix.csv',
  'analyze classic --dice 2d6 --choose die --steps steps.csv',
])
  .alias('analyse')
  .argument('<board>', BOARD)
  .option('--players <count>', 'from 1 to 6', number, 2)
  .option('--from <square>', 'where every token starts', number, 0)
  .option('--detail', 'add what each jump adds or saves; in JSON, figures for every square too')
  .option('--lengths <file>', 'save the chance of each length of game as .csv', outputAs('csv'))
  .option('--matrix <file>', "save one token's transition matrix as .csv", outputAs('csv'))
  .option('--steps <file>', 'with --choose, save what each step is worth as .csv', outputAs('csv'))
  .option('--force', FORCE)
  .action(async (board, flags) => (await import('./commands/analyze.ts')).analyze(board, flags))

const simulate = command('simulate', 'play many games with random dice, and count', [
  'simulate classic --games 1e8',
  'simulate classic --players 6 --capture --seed 1 --longest',
  'simulate classic --choose direction --players 2 --play best,greedy',
])
  .argument('<board>', BOARD)
  .option('--games <count>', 'such as 5000 or 1e9', number, 1_000_000)
  .option('--players <count>', 'from 1 to 6', number, 1)
  .option('--from <square>', 'where every token starts', number, 0)
  .option('--seed <seed>', SEED)
  .option(
    '--play <ways>',
    'with --choose: best (the default), greedy or random, for all or by seat',
  )
  .option('--threads <count>', 'changes only the speed (default: one for each core)', number)
  .option('--max-rolls <count>', 'fail if a game takes more (default: 2000000)', number)
  .option('--longest', "list the longest game's rolls")
  .action(async (board, flags) => (await import('./commands/simulate.ts')).simulate(board, flags))

const generate = command('generate', 'design a board whose games are of a given length', [
  'generate --mean 25..45 --snakes 8 --ladders 8 --seed 1',
  'generate --minutes 15 --players 3 --out my-board.json',
])
  .option('--mean <low..high>', 'the rolls that a game may average, by all its players', range)
  .addOption(
    new Option('--minutes <minutes>', 'in place of --mean: about how long a game lasts')
      .argParser(number)
      .conflicts('mean'),
  )
  .option('--players <count>', 'from 1 to 6 (default: 1, or 2 with --minutes)', number)
  .option('--max-p99 <rolls>', '99% of games must end within this', number)
  .option('--size <squares>', 'up to 10,000', number, 100)
  .option('--columns <count>', '(default: a square board)', number)
  .option('--snakes <count>', '(default: as many as suit)', number)
  .option('--ladders <count>', '(default: as many as suit)', number)
  .option('--seed <seed>', SEED)
  .option('--out <file>', 'save the board and its rules as .json or .csv', outputAs('json', 'csv'))
  .option('--force', FORCE)
  .action(async (flags) => (await import('./commands/generate.ts')).generate(flags))

const convert = command('convert', 'save a board, in any form, as JSON or CSV', [
  'convert my-board.xlsx --out my-board.json',
  'convert classic --out classic.csv',
])
  .argument('<board>', BOARD)
  .requiredOption('--out <file>', 'the .json or .csv to write', outputAs('json', 'csv'))
  .option('--force', FORCE)
  .action(async (board, flags) => (await import('./commands/convert.ts')).convert(board, flags))

const draw = command('draw', 'save a picture of a board, as SVG or PNG', [
  'draw classic --out classic.svg',
  'draw classic --tokens 14,38 --players Ana,Bo --out game.png',
  'draw my-board.csv --heat --dice 2d6 --out heat.png',
])
  .argument('<board>', BOARD)
  .requiredOption('--out <file>', 'the .svg or .png to write', outputAs('svg', 'png'))
  .option('--tokens <squares>', 'where up to 6 tokens stand, such as 14,38,0', numbers)
  .option('--players <names>', "the tokens' names, to list under the board", list)
  .option('--heat', 'shade each square by how often a token comes to it')
  .addOption(
    new Option('--theme <theme>', 'ink saves ink, and auto follows the screen that shows an SVG')
      .choices(['light', 'dark', 'ink', 'auto'])
      .default('light'),
  )
  .option('--title <text>', "the heading (default: the board's name)")
  .option('--no-title', 'leave the heading out')
  .option('--width <pixels>', 'of a PNG (default: 200 a square, up to 4,000 a side)', number)
  .option('--force', FORCE)
  .action(async (board, flags) => (await import('./commands/draw.ts')).draw(board, flags))

for (const each of [validate, play, analyze, simulate, convert, draw]) addBoardFlags(each)
for (const each of [validate, play, analyze, simulate, generate, draw]) addRuleFlags(each)

command('verify', 'check every roll and move of an exported game', [
  'verify game.json',
  'verify game.json --witness witness.json',
  'verify game.json --commitment <the hash shown before the game>',
])
  .argument('<file>', 'an exported game, or - for standard input')
  .option('--commitment <hash>', "the hash of the dice's secret, as seen before the game")
  .option('--setup-hash <hash>', 'the hash of the board, rules and seats, as seen at the start')
  .addOption(
    new Option(
      '--witness <file>',
      "what a player's browser saved: both hashes, and its own randomness",
    ).conflicts(['commitment', 'setupHash']),
  )
  .action(async (file, flags) => (await import('./commands/verify.ts')).verify(file, flags))

command('questions', 'list the questions in a file, and any that cannot be played', [
  'questions week-3.xlsx',
  'questions week-3.csv --right-by text --out week-3.json',
])
  .argument('<file>', 'a workbook, CSV, Aiken, GIFT, flashcards or JSON, or - for standard input')
  .option('--sheet <name>', 'which sheet of a workbook (default: the first with questions)')
  .addOption(
    new Option('--right-by <way>', 'how the right option is named, where that is in doubt').choices(
      ['letter', 'number', 'text'],
    ),
  )
  .option(
    '--out <file>',
    'save those that can be played as .json, .csv or .xlsx',
    outputAs('json', 'csv', 'xlsx'),
  )
  .option('--force', FORCE)
  .action(async (file, flags) => (await import('./commands/questions.ts')).questions(file, flags))

function command(name: string, description: string, uses: string[]): Command {
  return program
    .command(name)
    .description(description)
    .option('--json', 'print one JSON object')
    .addHelpText('after', examples(uses))
}

function addBoardFlags(command: Command): void {
  command
    .optionsGroup('For a board that does not say:')
    .option('--size <squares>', 'how many squares it has (default: 100)', number)
    .option('--chains <rule>', 'when a jump ends on another: forbid, follow or one-hop', chains)
    .option('--sheet <name>', 'which sheet of a workbook holds it')
}

function examples(uses: string[]): string {
  return ['\nExamples:', ...uses.map((use) => `  ladders ${use}`)].join('\n')
}
