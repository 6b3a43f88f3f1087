import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { digest } from './setup.ts'

test.each(['', 'abc', 'Змеи 🐍', 'x'.repeat(70_000)])(
  'a digest is the one that databases hold (%#)',
  (text) => {
    expect(digest(text)).toBe(createHash('sha256').update(text).digest('base64url').slice(0, 22))
  },
)
