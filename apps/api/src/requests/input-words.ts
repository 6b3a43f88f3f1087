import type { z } from 'zod'

type Issue = z.core.$ZodRawIssue

const KINDS: Readonly<Record<string, string>> = {
  string: 'text',
  int: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
}

function bound(word: 'least' | 'most', origin: string, limit: number | bigint): string {
  const unit = { string: 'character', array: 'item' }[origin]
  if (unit === undefined) return `Must be at ${word} ${limit}.`
  if (word === 'least' && limit === 1) return 'Cannot be empty.'
  return `Must have at ${word} ${limit} ${unit}${limit === 1 ? '' : 's'}.`
}

/** Words a fault in a request for people, where its schema has no sentence of its own. */
export function describeIssue(issue: Issue): string {
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input === undefined) return 'Must be given.'
      return `Must be ${KINDS[issue.expected] ?? 'of another kind'}.`
    case 'too_small':
      return bound('least', issue.origin, issue.minimum)
    case 'too_big':
      return bound('most', issue.origin, issue.maximum)
    case 'not_multiple_of':
      return `Must be a multiple of ${issue.divisor}.`
    case 'invalid_value':
      return `Must be one of: ${issue.values.join(', ')}.`
    case 'unrecognized_keys':
      return `There is no field called ${JSON.stringify(issue.keys[0]!.slice(0, 40))}.`
    case 'invalid_format':
      return issue.format === 'email'
        ? 'That is not an email address.'
        : 'Is not written as it must be.'
    default:
      return 'Is not in a form that can be read.'
  }
}
