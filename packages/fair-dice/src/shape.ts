import { ok, type Result, refuse, showValue } from '@ladders/engine'
import * as z from 'zod/mini'
import { HEX_32_BYTES } from './commitment.ts'

const MOST_FACES = 10

const TYPES: Readonly<Record<string, string>> = {
  string: 'text',
  int: 'a whole number',
  number: 'a whole number',
  array: 'a list',
  object: 'an object',
}

/** A secret, a commitment or a contribution. */
export function hexShape(): z.ZodMiniType<string> {
  return z.string().check(z.regex(HEX_32_BYTES, 'must be 64 characters from 0 to 9 and a to f'))
}

/** A list is measured before its items are read, since each wrong item would be a fault to keep. */
export function listShape<Item extends z.ZodMiniType>(
  item: Item,
  least: number,
  most: number,
): z.ZodMiniType<z.output<Item>[]> {
  return z.pipe(z.array(z.any()).check(z.minLength(least), z.maxLength(most)), z.array(item))
}

/** The faces of one roll. */
export function facesShape(): z.ZodMiniType<number[]> {
  return listShape(z.int(), 0, MOST_FACES)
}

/** Checks part of a file against a schema, and puts its first fault in plain words. */
export function checkShape<Schema extends z.ZodMiniType>(
  schema: Schema,
  input: unknown,
  within: readonly PropertyKey[] = [],
): Result<z.output<Schema>> {
  const parsed = schema.safeParse(input, { error: describe })
  if (parsed.success) return ok(parsed.data)
  const { path, message } = parsed.error.issues[0]!
  const place = z.core.toDotPath([...within, ...path])
  return refuse({ code: 'wrong-shape', message: `${place ? `"${place}"` : 'It'} ${message}.` })
}

function describe(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return 'is missing'
  const found = showValue(issue.input)
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${TYPES[issue.expected]}, but is ${found}`
    case 'invalid_value':
      return `must be ${issue.values.map(showValue).join(' or ')}, but is ${found}`
    case 'unrecognized_keys':
      return `has an unknown field, ${showValue(issue.keys[0])}`
    case 'too_small':
      return issue.origin === 'array' ? `has fewer than ${issue.minimum} entries` : 'is too low'
    case 'too_big':
      return issue.origin === 'array' ? `has more than ${issue.maximum} entries` : 'is too high'
    default:
      return `cannot be ${found}`
  }
}
