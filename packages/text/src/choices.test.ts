import { beginTurn, parseBoard, parseRules, startState, unwrap } from '@ladders/engine'
import { expect, test } from 'vitest'
import { englishChoices } from './choices.ts'

const board = unwrap(
  parseBoard({
    size: 20,
    jumps: [
      { from: 4, to: 14 },
      { from: 5, to: 2 },
    ],
    effects: [{ square: 9, effect: 'skipTurn' }],
  }),
)

test.each([
  [{}, [0, 0], [4, 5], ['Snake to 2', 'Ladder! to 14']],
  [{}, [2, 0], [1, 3], ['Snake to 2', 'Move to 3']],
  [{}, [18, 0], [2, 6], ['Stay on 18', 'Win! to 20']],
  [{ finish: 'bounce' }, [18, 0], [1, 6], ['Bounce to 16', 'Move to 19']],
  [{ capture: true }, [7, 8], [1, 2], ['Miss a turn to 9', 'Bump! to 8']],
  [{ enterOn: [1] }, [0, 0], [1, 2], ['Stay at the start', 'Move to 1']],
  [{ choose: 'direction' }, [10, 0], [1, 2], ['Move to 13', 'Back to 7']],
])('under %j, from %j, the dice %j offer %j', (house, squares, faces, gists) => {
  const rules = unwrap(parseRules({ dice: { count: 2 }, choose: 'die', ...house }))
  const { state } = unwrap(beginTurn(board, rules, { ...unwrap(startState(2)), squares }, faces))
  const words = state.decision.options.map(englishChoices.gist)
  expect(words.map(({ what, where }) => `${what} ${where}`)).toEqual(gists)
})
