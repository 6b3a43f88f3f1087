import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { createGame, parseBoard, parseRules, scriptedDice, unwrap } from './index.ts'

const games = JSON.parse(
  readFileSync(new URL('../../../vectors/games.json', import.meta.url), 'utf8'),
)

test.each(games)('plays the known game: $name', ({ board, rules, players, turns, finishOrder }) => {
  const game = unwrap(
    createGame({
      board: unwrap(parseBoard(board)),
      rules: unwrap(parseRules(rules)),
      players,
      dice: scriptedDice(turns.map((turn) => turn.faces)),
    }),
  )

  const played = turns.map(() => {
    const { seat, faces, from, landed, to } = unwrap(game.roll())
    return { player: players[seat], faces, from, landed, to }
  })

  expect(played).toEqual(turns)
  expect(game.finishOrder).toEqual(finishOrder)
})
