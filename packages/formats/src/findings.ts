import {
  type BoardJson,
  type Effect,
  type EffectName,
  type Jump,
  jumpKind,
  MAX_FAULTS,
} from '@ladders/engine'
import { wholeIn } from './cell-text.ts'
import { type FileFault, type FileFaultCode, type FileNote, fileFault, quote } from './faults.ts'
import type { Sentence } from './sentence.ts'
import { sentence } from './sentences.ts'
import {
  effectOf,
  gridIn,
  isPlainWord,
  type Kind,
  kindOf,
  type Role,
  roleOf,
  type Setting,
  settingOf,
  sizeIn,
} from './words.ts'

/** One jump or effect as a file has it: text by role, with blanks left out. */
export type Entry = Partial<Record<Role, string>>

export interface Located<Value> {
  readonly value: Value
  readonly line: number
}

/** An entry, what its heading or list calls it, and how many entries came before it. */
interface Given {
  readonly entry: Entry
  readonly under: Kind | undefined
  readonly line: number
  readonly order: number
}

/** A file with more notes than this is not a board. */
const MOST_NOTES = 1000

/** What a reader has found so far. All kinds of file are checked alike by passing through here. */
export class Findings {
  readonly settings: Map<Setting, Located<string>> = new Map()
  /** What the file's form says, where it has no setting. */
  readonly implied: Map<Setting, Located<string>> = new Map()
  readonly jumps: (Located<Jump> & Pick<Given, 'order'>)[] = []
  /** Entries that lead nowhere, by square. Only the whole file shows whether they are slips. */
  readonly plain: Map<number, Given> = new Map()
  readonly effects: Located<NonNullable<BoardJson['effects']>[number]>[] = []
  readonly faults: FileFault[] = []
  readonly notes: FileNote[] = []
  rules: Located<unknown> | undefined
  /** The file has a list of jumps, though it may be an empty one. */
  listsJumps = false
  #title: Located<string> | undefined
  #entries = 0
  readonly #ownEffects: readonly Effect[]
  /** Where jumps start and effects lie. Each entry beyond the first on a square is a fault. */
  readonly #squares = new Set<number>()

  constructor(ownEffects: readonly Effect[]) {
    this.#ownEffects = ownEffects
  }

  /** There are more faults than a refusal lists, so reading on would help nobody. */
  get isHopeless(): boolean {
    const repeats = this.jumps.length + this.effects.length - this.#squares.size
    return this.faults.length + repeats > MAX_FAULTS
  }

  fault(code: FileFaultCode, message: Sentence, line?: number, squares: number[] = []): undefined {
    if (!this.isHopeless) this.faults.push({ ...fileFault(code, message, line), squares })
  }

  note(code: FileNote['code'], message: Sentence, line?: number): void {
    if (this.notes.length < MOST_NOTES) this.notes.push({ code, ...message, ...(line && { line }) })
    else this.fault('not-understood', sentence('too-many-notes'), line)
  }

  set(setting: Setting, value: string, line: number): void {
    const first = this.settings.get(setting)
    if (!first) this.settings.set(setting, { value, line })
    else this.fault('repeated', sentence('setting-repeated', { setting, line: first.line }), line)
  }

  imply(setting: Setting, value: string, line: number): void {
    if (!this.implied.has(setting)) this.implied.set(setting, { value, line })
  }

  /** `64 squares` and `8x8` may both be said, but not two sizes that differ. */
  implySize(value: string, line: number): void {
    const first = this.implied.get('size')
    const squaresIn = (size: string) => gridIn(size)?.size ?? wholeIn(size)
    if (first && squaresIn(first.value) !== squaresIn(value)) {
      const message = sentence('setting-repeated', { setting: 'size', line: first.line })
      this.fault('repeated', message, line)
    } else if (!first || gridIn(value)) this.implied.set('size', { value, line })
  }

  setRules(value: unknown, line: number): void {
    if (this.rules) this.fault('repeated', sentence('rules-repeated'), line)
    this.rules = { value, line }
  }

  /** Words above the jumps. The first such line names a board that has no other name. */
  title(text: string, line: number): void {
    const size = sizeIn(text)
    if (size) this.implySize(size, line)
    else if (this.#title)
      this.note('not-read', sentence('heading-passed-over', { text: quote(text) }), line)
    else this.#title = { value: text, line }
  }

  get firstTitle(): Located<string> | undefined {
    return this.#title
  }

  whole(text: string, what: () => Sentence, line: number): number | undefined {
    const number = wholeIn(text)
    if (number === 'ambiguous') {
      const message = sentence('thousands-or-decimal', { subject: what(), text: quote(text) })
      return this.fault('ambiguous', message, line)
    }
    return (
      number ??
      this.fault(
        'not-whole',
        sentence('not-a-whole-number', { subject: what(), text: quote(text) }),
        line,
      )
    )
  }

  /** Adds a jump or an effect. `under` is what its heading or list calls it. */
  entry(written: Entry, under: Kind | undefined, line: number): void {
    const entry = this.#effectOnPlainSquare(written) ?? written
    const given = { entry, under, line, order: this.#entries++ }
    const square = plainSquareOf(entry)
    if (square === undefined || this.plain.has(square)) this.#add(given)
    else this.plain.set(square, given)
  }

  /** In a row for each square, an effect's row leads nowhere as the plain ones do: `7,7,skip turn`. */
  #effectOnPlainSquare({ type, label, ...ends }: Entry): Entry | undefined {
    const isLabelled = label !== undefined && isPlainWord(type ?? '-')
    if (label !== undefined && !isLabelled) return undefined
    const words = label ?? type
    if (!words || plainSquareOf(ends) === undefined || !this.#effectCalled(words)) return undefined
    return { type: words, from: ends.from! }
  }

  /** Takes the entries on these squares out of `plain`, and reads them as any other. */
  readAsJumps(squares: readonly number[]): void {
    for (const square of squares) {
      if (this.plain.has(square)) this.#add(this.plain.get(square)!)
      this.plain.delete(square)
    }
    if (squares.length > 0) this.jumps.sort((a, b) => a.order - b.order)
  }

  #add(given: Given): void {
    if (this.isHopeless) return
    const { entry, line } = given
    const effect = entry.type === undefined ? undefined : this.#effectCalled(entry.type)
    if (effect) {
      this.#effect(effect, entry, line)
      return
    }
    const first = this.faults.length
    const jump = this.#jump(given)
    for (let at = first; at < this.faults.length; at++)
      this.faults[at] = { ...this.faults[at]!, jump }
  }

  /** Text that stands where a jump should, and from which none can be read. */
  unreadJump(message: Sentence, line: number): void {
    if (!this.isHopeless)
      this.faults.push({ ...fileFault('not-understood', message, line), jump: {} })
  }

  /** Adds the jump if it has both ends, and gives as much of it as could be read. */
  #jump({ entry, under, line, order }: Given): Partial<Jump> {
    const { label, look } = entry
    const kind = this.#kind(entry, under, line)
    // What is of no known kind may not be a jump, so its ends are read but not found fault with.
    const [from, to] = (kind ? this : new Findings([])).#ends(entry, kind ?? 'jump', line)
    const isPortal = kind === 'portal' || look !== undefined
    const rest = { ...(label && { label }), ...(isPortal && { look: 'portal' as const }) }
    if (!kind || from === undefined || to === undefined) {
      return { ...(from !== undefined && { from }), ...(to !== undefined && { to }), ...rest }
    }
    if ((kind === 'snake' || kind === 'ladder') && from !== to && jumpKind({ from, to }) !== kind) {
      const message =
        kind === 'snake'
          ? sentence('snake-goes-up', { from, to })
          : sentence('ladder-goes-down', { from, to })
      this.fault('wrong-direction', message, line, [from, to])
    }
    if (look !== undefined && kindOf(look) !== 'portal') {
      this.fault('wrong-shape', sentence('unknown-look', { text: quote(look) }), line, [from, to])
    }
    const jump = { from, to, ...rest }
    this.jumps.push({ value: jump, line, order })
    this.#squares.add(from)
    return jump
  }

  /** One of the caller's own effects, or a built-in one. */
  #effectCalled(words: string): EffectName | undefined {
    const own = this.#ownEffects.find(({ name }) => name === words)
    return own ? (own.name as EffectName) : effectOf(words)
  }

  #effect(effect: EffectName, { type, from, ...others }: Entry, line: number): void {
    if (from === undefined || Object.keys(others).length > 0) {
      this.fault('wrong-shape', sentence('effect-takes-one-square', { text: quote(type!) }), line)
      return
    }
    const square = this.whole(from, () => sentence('subject-effect-square'), line)
    if (square === undefined) return
    this.effects.push({ value: { square, effect }, line })
    this.#squares.add(square)
  }

  #kind({ type, head, tail }: Entry, under: Kind | undefined, line: number): Kind | undefined {
    const listed = under === 'jump' ? undefined : under
    if (type === undefined) return listed ?? ((head ?? tail) === undefined ? 'jump' : 'snake')
    const kind = kindOf(type)
    if (!kind) {
      return this.fault('not-understood', sentence('unknown-kind', { text: quote(type) }), line)
    }
    if (!listed || kind === listed || kind === 'portal') return kind
    if (kind === 'jump') return listed
    return this.fault('ambiguous', sentence('listed-among-others', { kind, listed }), line)
  }

  #ends(
    entry: Entry,
    kind: Kind,
    line: number,
  ): [from?: number | undefined, to?: number | undefined] {
    const { top, bottom } = entry
    if ((top ?? bottom) !== undefined && kind !== 'snake' && kind !== 'ladder') {
      const message = sentence('top-and-bottom')
      return this.fault('ambiguous', message, line) ?? []
    }
    const starts = [entry.from, entry.head, kind === 'snake' ? top : bottom].filter(Boolean)
    const ends = [entry.to, entry.tail, kind === 'snake' ? bottom : top].filter(Boolean)
    if (starts.length > 1 || ends.length > 1) {
      return this.fault('ambiguous', sentence('two-starts', { kind }), line) ?? []
    }
    const [start, end] = [starts[0], ends[0]]
    if (!start && !end)
      return this.fault('half-filled', sentence('no-start-or-end', { kind }), line) ?? []
    const from = start
      ? this.whole(start, () => sentence('subject-start', { kind }), line)
      : undefined
    const to = end ? this.whole(end, () => sentence('subject-end', { kind }), line) : undefined
    if (!end && from !== undefined) {
      this.fault('half-filled', sentence('no-end', { kind, from }), line, [from])
    }
    if (!start && to !== undefined) {
      this.fault('half-filled', sentence('no-start', { kind, to }), line, [to])
    }
    return [from, to]
  }
}

/** The square of an entry that leads nowhere, or to itself. */
export function plainSquareOf(entry: Entry): number | undefined {
  const { from = '', to = '0', type = '-' } = entry
  const [square, end] = [wholeIn(from), wholeIn(to)]
  const staysPut = end === undefined ? isPlainWord(to) : end === square || end === 0 || end === -1
  if (!staysPut || typeof square !== 'number' || square < 0) return undefined
  const isPlain = isPlainWord(type) || isStartOrGoal(type)
  const hasMore = entry.head ?? entry.tail ?? entry.top ?? entry.bottom ?? entry.look
  return isPlain && hasMore === undefined ? square : undefined
}

function isStartOrGoal(type: string): boolean {
  const role = roleOf(type)
  return role === 'from' || role === 'to' || settingOf(type) === 'goal'
}
