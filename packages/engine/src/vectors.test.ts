import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { createGame, parseBoard, parseRules, replay, scriptedDice, unwrap } from './index.ts'

const read = (name) =>
  JSON.parse(readFileSync(new URL(`../../../vectors/${name}.json`, import.meta.url), 'utf8'))
const games = read('games')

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

test.each(read('decision-games'))('replays the known game: $name', (known) => {
  const { board, rules, players } = known
  const stored = known.turns.map(({ faces, step, right }) => ({ faces, step, right }))
  const { turns, states } = unwrap(
    replay(unwrap(parseBoard(board)), unwrap(parseRules(rules)), players.length, stored),
  )

  expect(
    turns.map(({ seat, faces, step, right, from, landed, to }) => {
      return { player: players[seat], faces, step, right, from, landed, to }
    }),
  ).toEqual(known.turns)
  expect(states.at(-1).finishOrder.map((seat) => players[seat])).toEqual(known.finishOrder)
})
