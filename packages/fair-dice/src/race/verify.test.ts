import { createHash, createHmac } from 'node:crypto'
import { expect, test } from 'vitest'
import { commitTo, createRaceDice, hashSetup, verifyRace } from '../index.ts'

const secret = '01'.repeat(32)
// Keys in sorted order, so that JSON.stringify gives the canonical form.
const setup = {
  board: { jumps: [], size: 10 },
  rules: { ask: 'rolls', dice: { count: 1, sides: 6 }, finish: 'pass' },
}

/** The derivation as the manual gives it, with none of this package's code. */
function faceOf(seat, roll) {
  const seed = createHash('sha256').update(JSON.stringify(setup)).digest()
  const counters = Buffer.alloc(12)
  counters.writeUInt32BE(seat, 0)
  counters.writeUInt32BE(roll, 4)
  const hmac = createHmac('sha256', Buffer.from(secret, 'hex'))
  return (hmac.update(seed).update(counters).digest().readUInt32BE(0) % 6) + 1
}

/** Twelve rolls, of which every third is answered wrongly. */
function seatOf(seat) {
  let [laps, square] = [0, 0]
  const turns = Array.from({ length: 12 }, (_, roll) => {
    const [face, right, from] = [faceOf(seat, roll), roll % 3 > 0, square]
    const to = right ? Math.min(from + face, 10) : from
    laps += Number(to === 10)
    square = to % 10
    return { faces: [face], right, from, landed: to, to }
  })
  return { seat, laps, square, turns }
}

const own = seatOf(99)
const file = {
  format: 'ladders-race',
  version: 1,
  status: 'finished',
  commitment: commitTo(secret),
  secret,
  setup,
  seats: [seatOf(0), own],
}
const withSeat = (fields) => ({ ...file, seats: [seatOf(0), { ...own, ...fields }] })
const withTurn = (at, fields) =>
  withSeat({ turns: own.turns.with(at, { ...own.turns[at], ...fields }) })

test("a seat's dice are as the manual derives them, in whatever order they are rolled", () => {
  const diceOf = createRaceDice({ secret, setup })
  for (let at = 200; at >= 0; at--) expect(diceOf(at % 7)(at)).toEqual([faceOf(at % 7, at)])
})

test('a file verifies with any of its seats, over several laps', () => {
  const witness = { commitment: file.commitment, setupHash: hashSetup(setup) }
  expect(own.laps).toBeGreaterThan(1)
  expect(verifyRace(file, witness).ok).toBe(true)
  expect(verifyRace({ ...file, seats: [own] }, witness).ok).toBe(true)
})

test.each([
  ['a face', withTurn(3, { faces: [7] }), { subject: 'roll', seat: 99, index: 3 }],
  ['a mark', withTurn(3, { right: true }), { subject: 'move', seat: 99, index: 3 }],
  ['a missing mark', withTurn(4, { right: undefined }), { subject: 'move', index: 4 }],
  ['the laps', withSeat({ laps: 9 }), { subject: 'result', seat: 99 }],
  ['a lost move', withSeat({ turns: own.turns.slice(0, -1) }), { subject: 'result' }],
  ['the seat', withSeat({ seat: 98 }), { subject: 'roll', seat: 98 }],
  ['the secret', { ...file, secret: '02'.repeat(32) }, { subject: 'secret' }],
])('a change to %s is found', (_, changed, error) => {
  expect(verifyRace(changed).error).toMatchObject({ code: 'mismatch', ...error })
})

test('a file is held to the hashes that were seen', () => {
  const other = 'ab'.repeat(32)
  expect(verifyRace(file, { commitment: other }).error.subject).toBe('commitment')
  expect(verifyRace(file, { setupHash: other }).error.subject).toBe('setup')
})

test.each([
  [withSeat({ seat: 0 }), /a seat twice/],
  [withSeat({ seat: -1 }), /"seats\[1\].seat" is too low/],
  [withTurn(2, { to: '3' }), /"seats\[1\].turns\[2\].to" must be a whole number/],
  [{ ...file, version: 2 }, /reads no other version/],
  [{ ...file, setup: { ...setup, rules: {} } }, /on every roll/],
  [null, /must be an object/],
])('a malformed file is refused with its cause (%#)', (input, message) => {
  expect(verifyRace(input).error).toMatchObject({
    code: 'invalid-game-file',
    message: expect.stringMatching(message),
  })
})
