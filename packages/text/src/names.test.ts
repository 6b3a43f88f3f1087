import { expect, test } from 'vitest'
import { namesByLanguage } from './generated/names-by-language.ts'
import { namesIn } from './names-in.ts'

test.each(namesByLanguage.map(([language]) => language))(
  '%s has different names for a full race, and for a table of bots',
  (language) => {
    const { players, bots } = namesIn(language)
    expect([new Set(players).size, new Set(bots).size]).toEqual([144, 6])
    for (const name of [...players, ...bots]) expect(name).toMatch(/^\p{L}[\p{L}\p{M} -]+$/u)
  },
)

test.each([undefined, 'en-US', 'tlh', '', 'constructor'])('%j gives English names', (language) => {
  expect(namesIn(language).players[0]).toBe('Happy Otter')
})
