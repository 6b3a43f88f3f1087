import { MAX_PLAYERS, ok, type Refusal, type Result, refuse, showValue } from '@ladders/engine'
import * as z from 'zod/mini'
import { checkShape } from './shape.ts'

/** What a player kept from before the first roll. Each part that is given is checked. */
export interface Witness {
  /** The game's code on its server. It only helps to tell that a file is of another game. */
  readonly code?: string | undefined
  readonly commitment?: string | undefined
  /** From `hashSetup`. */
  readonly setupHash?: string | undefined
  /** The randomness that the player added, and for which seats. */
  readonly contributions?: readonly { readonly seat: number; readonly value: string }[] | undefined
}

/** A witness as a browser saves it. */
export interface WitnessFile extends Witness {
  readonly format: 'ladders-witness'
  readonly version: 1
  readonly commitment: string
  readonly setupHash: string
  readonly contributions: NonNullable<Witness['contributions']>
}

/** A witness, or a hash in it, is miswritten. That says nothing about the game. */
export type InvalidWitness = Refusal<'invalid-witness'>

const HASH_DIGITS = 64

/** Reads a hash as people paste it: in either case, and with spaces or line breaks anywhere. */
export function parseHash(text: unknown, name: string = 'hash'): Result<string, InvalidWitness> {
  if (typeof text !== 'string') return invalid(`The ${name} must be text, not ${showValue(text)}.`)
  const hash = text.replace(/[\s\p{Cf}]/gu, '').toLowerCase()
  const [stray] = /[^0-9a-f]/u.exec(hash) ?? []
  if (!stray && hash.length === HASH_DIGITS) return ok(hash)
  const fault = stray
    ? `holds ${showValue(stray)}, but should have only 0 to 9 and a to f`
    : `should have ${HASH_DIGITS} characters, but has ${hash.length}`
  return invalid(`The ${name} ${fault}. Copy it again, whole.`)
}

function witnessShape() {
  const contribution = z.object({ seat: z.int().check(z.nonnegative()), value: z.string() })
  const few = z.array(z.unknown()).check(z.maxLength(MAX_PLAYERS))
  return {
    code: z.string(),
    commitment: z.string(),
    setupHash: z.string(),
    contributions: z.pipe(few, z.array(contribution)),
  }
}

/** Checks a parsed witness file. Unlike a witness in a program, it may leave nothing out. */
export function readWitnessFile(input: unknown): Result<Witness, InvalidWitness> {
  const notValid = (cause: string) => invalid(`This is not a valid witness file. ${cause}`)
  if ((input as Partial<WitnessFile> | null)?.format !== 'ladders-witness') {
    return notValid('A game\'s page saves one, under "Save what this browser saw".')
  }
  const schema = z.strictObject({
    format: z.string(),
    version: z.literal(1),
    ...witnessShape(),
    code: z.optional(z.string()),
  })
  const read = checkShape(schema, input)
  return read.ok ? readWitness(read.value) : notValid(read.error.message)
}

/** The witness with each hash in its standard form. */
export function readWitness(input: Witness): Result<Witness, InvalidWitness> {
  const read = checkShape(z.partial(z.object(witnessShape())), input)
  if (!read.ok) return invalid(`This is not a valid witness. ${read.error.message}`)
  const witness = read.value
  for (const [key, name] of [
    ['commitment', 'hash of the secret'],
    ['setupHash', 'hash of the set-up'],
  ] as const) {
    if (witness[key] === undefined) continue
    const hash = parseHash(witness[key], name)
    if (!hash.ok) return hash
    witness[key] = hash.value
  }
  for (const contribution of witness.contributions ?? []) {
    const value = parseHash(contribution.value, "player's randomness")
    if (!value.ok) return value
    contribution.value = value.value
  }
  return ok(witness)
}

function invalid(message: string): Result<never, InvalidWitness> {
  return refuse({ code: 'invalid-witness', message })
}
