import { unwrap } from '@ladders/engine'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { creation, setupOf } from '../test/kit.ts'
import { nextChoice } from './commands/choosing.ts'
import { change, eventOf } from './commands/command.ts'
import { contribute } from './commands/opening.ts'
import { nextTurn } from './commands/rolling.ts'
import { infoOf } from './full-game.ts'
import { applyEvent, clockDeadline, pauseMs, viewOf, watchingMs } from './index.ts'

/** Every step of one game, in which each fifth version is a change, with a choice open or not. */
function wholeGame() {
  const setup = setupOf({
    extraRoll: { on: 'six' },
    capture: true,
    dice: { count: 2, sides: 6 },
    choose: 'die',
  })
  const seats = [{ name: 'Ana' }, { bot: true }]
  const steps = [creation({ setup, seats, options: { clockSeconds: 10 }, start: true })]
  steps.push(unwrap(contribute('ana', 'a'.repeat(64))(steps[0].game, 1)))
  for (let { game } = steps[1]; game.status === 'playing'; { game } = steps.at(-1)) {
    const now = game.version
    const step = game.state.decision?.options[now % 2].step
    const play = () => (step ? nextChoice(game, step, 'clock', now) : nextTurn(game, 'player', now))
    steps.push(unwrap(now % 5 ? play() : change(game, now, 'renamed')))
  }
  return steps
}

const steps = wholeGame()

function update(after, version) {
  const covered = steps.slice(after, version)
  return {
    type: 'update',
    after,
    game: infoOf(covered.at(-1).game, 'ana'),
    turns: covered.flatMap(({ record }) => record ?? []),
    decisions: covered.flatMap(({ decision }) => decision ?? []),
    changes: covered.flatMap((step) => step.change ?? []),
    now: 0,
  }
}

function live(version) {
  return eventOf(steps[version - 1], 'ana')
}

test("any mix of live events, catch-ups, overlaps and repeats gives the server's game", () => {
  const delivery = fc.record({
    back: fc.nat(4),
    on: fc.integer({ min: 1, max: 6 }),
    one: fc.boolean(),
  })
  fc.assert(
    fc.property(fc.array(delivery, { maxLength: 60, size: 'max' }), (deliveries) => {
      let view = applyEvent(null, live(1))
      let newest = 1
      for (const { back, on, one } of deliveries) {
        const after = Math.max(Math.min(newest, steps.length - 1) - back, 0)
        const version = one ? after + 1 : Math.min(after + on, steps.length)
        view = applyEvent(view, one ? live(version) : update(after, version))
        newest = Math.max(newest, version)
      }
      // What is expected comes from the server's own steps, never from the fold.
      const { turns, states, mismatch, ...game } = view
      expect(game).toEqual(update(0, newest).game)
      expect(turns).toMatchObject(update(0, newest).turns)
      expect(states.filter((state) => state.decision)).toEqual([])
      expect(viewOf({ ...game, turns: update(0, newest).turns })).toEqual(view)
    }),
    { seed: 1 },
  )
})

test('a gap is an error, never a wrong view', () => {
  const view = applyEvent(null, update(0, 2))
  expect(() => applyEvent(view, live(4))).toThrow('Versions 3 to 3 are missing')
  expect(() => applyEvent(view, update(4, 7))).toThrow('Versions 3 to 4 are missing')
  expect(() => applyEvent(null, update(1, 7))).toThrow('missing')
})

test('the clock runs from when the last turn has been watched, while the game is in play', () => {
  const view = applyEvent(null, update(0, steps.find(({ turn }) => turn).game.version))
  expect(clockDeadline(view)).toBe(view.turns[0].at + watchingMs(view.turns[0]) + 10_000)
  expect(clockDeadline(applyEvent(view, update(3, steps.length)))).toBeNull()
})

test('the clock starts afresh for a choice', () => {
  const { decision } = steps.find((step) => step.decision)
  const view = applyEvent(null, update(0, decision.version))
  expect(clockDeadline(view)).toBe(decision.at + pauseMs(view.state) + 10_000)
  expect(clockDeadline({ ...view, choiceLimit: 0 })).toBeNull()
})
