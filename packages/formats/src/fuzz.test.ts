import { readdirSync, readFileSync } from 'node:fs'
import { parseBoard } from '@ladders/engine'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readBoard, readRules } from './index.ts'

const folder = new URL('../../../vectors/boards/as-typed/', import.meta.url)
const samples = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), 'utf8'))
samples.push(
  'Jenis;Dari;Ke\nUlar;17;4\nTangga;3;22',
  '30 casillas\nserpiente del 17 al 4\nEscaleras: 3 a 22 y 5 a 9',
  'आकार: ३०\nसाँप १७ से ४ तक\nबारी छोड़ें: १२',
  'الحجم،٣٠\nالنوع،من،إلى\nثعبان،١٧،٤\nسلم،٣،٢٢',
)
const piece = fc.constantFrom(
  ...'{}[](),;:"\'#=-*&!|>%\\\n\t .',
  ...'4 25 0 1e400 -> snake ladders size rules from to board null --- __proto__ skipTurn'.split(
    ' ',
  ),
  ...'ular ke dari de a y साँप से तक ثعبان من إلى ٤ २५ ، ؛ ٫ ← ـ \u200f \u093c'.split(' '),
)
const pieces = fc.array(piece, { maxLength: 30 }).map((parts) => parts.join(''))
const damaged = fc
  .tuple(fc.constantFrom(...samples), fc.nat(400), fc.nat(8), fc.array(piece, { maxLength: 3 }))
  .map(([text, at, cut, added]) => {
    const start = at % text.length
    return text.slice(0, start) + added.join('') + text.slice(start + cut)
  })

test('any input gives a valid board or a refusal with a cause', { timeout: 600_000 }, () => {
  let boards = 0
  fc.assert(
    fc.property(fc.oneof(pieces, damaged, fc.uint8Array(), fc.json()), (file) => {
      const board = readBoard(file)
      boards += Number(board.ok)
      if (board.ok) expect(parseBoard(board.value.board.toJSON()).ok).toBe(true)
      for (const result of [board, readRules(file)]) {
        if (!result.ok) expect(result.error.faults[0].message).toMatch(/\.$/)
      }
    }),
    { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 5000) },
  )
  expect(boards).toBeGreaterThan(100)
})
