import { expect, expectAccessible, PHONE } from '../harness.ts'
import { button, SHORT_GAME } from '../play/steps.ts'
import { panel } from './console.ts'
import { test } from './seeded-server.ts'

const used = []

/** A finished game without choices that no other test has altered. */
async function soundGame(prisma) {
  const game = await prisma.game.findFirstOrThrow({
    where: {
      status: 'finished',
      boardName: 'Classic',
      rolls: { gt: 30 },
      choiceLimit: null,
      id: { notIn: used },
    },
    orderBy: { id: 'asc' },
    include: { setup: true, seats: { orderBy: { position: 'asc' } }, turns: true },
  })
  used.push(game.id)
  return game
}

const verdict = (page) => panel(page, 'Were the dice rigged?')

test('an altered face is named on opening, and the game is told as recorded', async ({
  seeded: { prisma },
  signedIn,
}) => {
  const { id: gameId, code, rolls, seats, winner, turns } = await soundGame(prisma)
  const page = await signedIn(PHONE)
  await page.goto(`/admin/game?code=${code}`)
  await expect(verdict(page)).toContainText('Verified')

  const faces = turns.find(({ index }) => index === 4).faces.map((face) => (face % 6) + 1)
  await prisma.turn.updateMany({ where: { gameId, index: 4 }, data: { faces } })
  await button(page, 'Check again').click()
  await expect(verdict(page)).toContainText(/Mismatch\. Roll 5 shows .*; the dice give/)

  await page.reload()
  const ending = panel(page, 'Did it end?')
  await expect(ending).toContainText(new RegExp(`As recorded.* ${rolls} rolls`))
  await expect(ending).toContainText(new RegExp(`${seats[winner].name}\\W* won`))
  await expect(ending).not.toContainText('Longer than')
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', 'Roll 4 of 4')
  await button(page, 'Show roll 5').click()
  const line = panel(page, 'Timeline').locator('[aria-current]')
  await expect(line).toContainText(`rolled ${faces.join(' + ')}, from`)
  await expect(panel(page, 'Timeline').getByText('Recorded:')).toHaveCount(rolls - 4)
  await expectAccessible(page)
})

test('a player is told that a game is damaged, and shown no result', async ({
  seeded: { prisma },
  signedIn,
}) => {
  const page = await signedIn(PHONE)
  for (const damage of [
    (gameId) => prisma.turn.deleteMany({ where: { gameId, index: 4 } }),
    (gameId) => prisma.turn.updateMany({ where: { gameId }, data: { faces: [1] } }),
  ]) {
    const { id, code } = await soundGame(prisma)
    await damage(id)
    await page.goto(`/g/${code}`)
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('The result cannot be shown')
    await expect(page.getByRole('list', { name: 'Ranks' })).toBeHidden()
    await expect(button(page, 'Dice do not check out')).toBeVisible()
  }
})

const DAMAGE = [
  [
    'an invalid board',
    `UPDATE "GameSetup" SET board = '{"size":9,"jumps":[{"from":3,"to":70}]}' WHERE "gameId" = $1`,
    /stored board is not valid/,
  ],
  [
    'another board',
    `UPDATE "GameSetup" SET board = '{"size":100,"jumps":[]}' WHERE "gameId" = $1`,
    /board or rules are not those/,
  ],
  [
    'invalid rules',
    `UPDATE "GameSetup" SET rules = '{"dice":7}' WHERE "gameId" = $1`,
    /stored rules are not valid/,
  ],
  [
    'no set-up',
    `DELETE FROM "GameSetup" WHERE "gameId" = $1`,
    /board, rules and secret are missing/,
  ],
  [
    'another secret',
    `UPDATE "GameSetup" SET secret = repeat('a', 64) WHERE "gameId" = $1`,
    /secret does not match/,
  ],
  [
    'a deleted seat',
    `DELETE FROM "Seat" WHERE "gameId" = $1 AND position = 0`,
    /seats, but the database holds/,
  ],
  [
    'swapped seats',
    `UPDATE "Seat" SET position = 1 - position WHERE "gameId" = $1 AND position < 2`,
    /A changed order of seats/,
  ],
  [
    'a deleted roll',
    `DELETE FROM "Turn" WHERE "gameId" = $1 AND index = 6`,
    /Roll 7 of \d+ is missing/,
  ],
  [
    'a deleted last roll',
    `DELETE FROM "Turn" WHERE "gameId" = $1 AND index = (SELECT rolls - 1 FROM "Game" WHERE id = $1)`,
    /Roll (\d+) of \1 is missing/,
  ],
  [
    'an added roll',
    `INSERT INTO "Turn" SELECT now(), id, rolls, version + 1, 'player', 9, 0, 1, 1, '{1}' FROM "Game" WHERE id = $1`,
    /A roll numbered \d+ is stored/,
  ],
  [
    'a renumbered roll',
    `UPDATE "Turn" SET index = 5000 WHERE "gameId" = $1 AND index = 2`,
    /Roll 3 of \d+ is missing.*numbered 5001/,
  ],
  [
    'an altered move',
    `UPDATE "Turn" SET "to" = 999 WHERE "gameId" = $1 AND index = 11`,
    /Roll 12 does not follow the rules/,
  ],
  ['another winner', `UPDATE "Game" SET winner = 8 WHERE id = $1`, /recorded winner is Seat 9/],
]

test('every kind of damage opens, and is named for what it is', async ({ seeded, signedIn }) => {
  const page = await signedIn()
  for (const [title, sql, words] of DAMAGE) {
    await test.step(title, async () => {
      const { id, code, rolls } = await soundGame(seeded.prisma)
      await seeded.prisma.$executeRawUnsafe(sql, id)
      await page.goto(`/admin/game?code=${code}`)
      await expect(verdict(page)).toContainText(words)
      await expect(verdict(page)).not.toContainText(/Verified|the dice give \d/)
      await expect(panel(page, 'Did it end?')).toContainText(`after ${rolls} rolls`)
      await expect(panel(page, 'Players').getByRole('listitem')).not.toHaveCount(0)
    })
  }
})

test('a game that the server cannot load refuses a change, and says why', async ({
  seeded: { prisma },
  signedIn,
}) => {
  const { id, code } = await soundGame(prisma)
  await prisma.$executeRawUnsafe(DAMAGE[0][1], id)
  const page = await signedIn()
  await page.goto(`/admin/game?code=${code}`)
  await page
    .getByRole('button', { name: /^Replace name/ })
    .first()
    .click()
  await page.getByLabel('New name').press('Enter')
  await expect(page.getByRole('dialog')).toContainText('too damaged to be changed')
  await page.goto(`/admin/log?code=${code}`)
  await expect(page.getByText('Refused: game damaged')).toBeVisible()
})

test('an eventful honest game, and its rematch, are not called damaged', async ({
  seeded: { server },
  signedIn,
}) => {
  const [ana, bo] = [(await server.guest()).http.games, (await server.guest()).http.games]
  const seats = [{ name: 'Ana' }, { name: 'Cy' }, { name: 'Di' }]
  const { code } = await ana.create.mutate({ requestId: 'eventful', seats })
  await bo.join.mutate({ code, name: 'Bo' })
  await ana.remove.mutate({ code, seatId: 1 })
  await ana.arrange.mutate({ code, order: 'shuffle' })
  await ana.configure.mutate({ code, ...SHORT_GAME })
  await ana.start.mutate({ code })
  await bo.leave.mutate({ code })
  await server.services.games.stop(code)
  const rematch = await ana.rematch.mutate({ code })

  const page = await signedIn()
  await page.goto(`/admin/game?code=${code}`)
  await expect(verdict(page)).toContainText('Verified')
  await page.goto(`/admin/game?code=${rematch.code}`)
  await expect(verdict(page)).toContainText('Every move follows the rules')
})

test('a slip in a pasted hash is not taken for tampering', async ({ seeded, signedIn }) => {
  const { code, setup } = await soundGame(seeded.prisma)
  const { commitment } = setup
  const page = await signedIn()
  await page.goto(`/admin/game?code=${code}`)
  const hash = page.getByLabel('The player’s hash')

  await hash.fill(`${commitment.slice(0, 30)} ${commitment.slice(30).toUpperCase()}`)
  await expect(verdict(page)).toContainText('matches the hash that the player saw')
  await hash.fill(commitment.slice(1))
  await expect(hash).toHaveAccessibleDescription(/63/)
  await expect(verdict(page)).not.toContainText(/Mismatch|player saw/)
  await hash.fill('0'.repeat(64))
  await expect(verdict(page)).toContainText('Mismatch. The player’s hash')
})
