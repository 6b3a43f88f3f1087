import type { JumpKind } from '@ladders/engine'
import chalk, { chalkStderr } from 'chalk'

// Chalk does not read this convention itself.
if (process.env.NO_COLOR) for (const stream of [chalk, chalkStderr]) stream.level = 0

export const JUMP_COLOURS: Readonly<Record<JumpKind, (text: string) => string>> = {
  ladder: chalk.green,
  snake: chalk.red,
  portal: chalk.magenta,
}

/** Characters that a terminal obeys, or that reorder or break the text around them. */
const UNSAFE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu

/** Text from a user or a file, with anything unsafe spelt out as an escape. */
export function plain(text: string): string {
  return text.replace(
    UNSAFE,
    (unsafe) => `\\u${unsafe.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}

/** A sentence from `@ladders/text`, without the marks around names, which terminals show as boxes. */
export function worded(sentence: string): string {
  return plain(sentence.replace(/[\u2068\u2069]/g, ''))
}

/** Like {@link plain}, for text of several lines. */
export function plainLines(text: string): string {
  return text.split('\n').map(plain).join('\n')
}

/** Prints a command's result: as one JSON object if asked, and otherwise its lines for people. */
export function print(options: { json?: boolean }, json: object, lines: () => string[]): void {
  process.stdout.write(`${options.json ? plain(JSON.stringify(json)) : lines().join('\n')}\n`)
}

/** Tells of something assumed or passed over, on standard error. */
export function note(message: string): void {
  process.stderr.write(`${chalkStderr.yellow('note:')} ${plain(message)}\n`)
}

export function complain(message: string): void {
  process.stderr.write(`${chalkStderr.red('error:')} ${plainLines(message)}\n`)
}

/** Indented rows of a label and a value, with the values lined up. */
export function rows(entries: readonly (readonly [label: string, value: string])[]): string[] {
  return entries.map(([label, value]) => `  ${chalk.dim(label.padEnd(18))}${value}`)
}

export function heading(text: string): string {
  return `\n${chalk.bold(text)}`
}
