import { expect, expectAccessible, PHONE } from '../harness.ts'
import { button, expectSquares } from '../play/steps.ts'
import { goTo, panel, results } from './console.ts'
import { test } from './seeded-server.ts'

const verdict = (page) => panel(page, 'Were the dice rigged?')

test('a game with choices is found, verified and reviewed, and a roll made again shows', async ({
  seeded: { prisma },
  signedIn,
}) => {
  const { game, gameId, index, faces } = await prisma.turn.findFirstOrThrow({
    where: { chosenBy: 'clock', game: { status: 'finished', seatCount: 2 } },
    orderBy: [{ gameId: 'desc' }, { index: 'asc' }],
    include: { game: true },
  })
  const page = await signedIn()
  await page.goto(`/admin?code=${game.code}`)
  await page.getByLabel('Choices').selectOption('No choices')
  await expect(page.getByText('No game matches')).toBeVisible()
  await page.getByLabel('Choices').selectOption('Any choices')
  await expect(results(page)).toContainText(/Either die|Sum or difference/)
  await results(page).click()

  await expect(verdict(page)).toContainText('Verified')
  await expect(panel(page, 'Was a turn skipped?')).toContainText('Picked for')
  await expect(panel(page, 'Timeline')).toContainText(`${index + 1} · picked by clock`)
  await expect(panel(page, 'Did it end?')).toContainText('who follow best play')
  await page.goto(`${page.url()}&turn=${index + 1}`)
  await expect(panel(page, 'Board')).toContainText('Not picked')
  await button(page, 'To the start').click()
  await expectSquares(page, [0, 0])
  await page.getByRole('button', { name: /^Review/ }).click()
  await expect(page.getByText('Costliest choices')).toBeVisible()
  await expectAccessible(page)

  await prisma.decision.updateMany({
    where: { gameId, index },
    data: { faces: faces.toReversed() },
  })
  await button(page, 'Check again').click()
  await expect(verdict(page)).toContainText(`Mismatch. Roll ${index + 1} fell as`)
  await prisma.decision.updateMany({ where: { gameId, index }, data: { faces } })
})

test('an open choice is followed live, and still shown once the game is stopped', async ({
  seeded: { server },
  signedIn,
}) => {
  const { games } = (await server.guest()).http
  const { code } = await games.create.mutate({
    requestId: 'open-choice',
    seats: [{ name: 'Ana' }, { name: 'Bo' }],
    board: { size: 30, jumps: [{ from: 2, to: 10 }] },
    rules: { dice: { faces: [2] }, choose: 'direction' },
    start: true,
  })
  await games.contribute.mutate({ code, randomness: 'ab'.repeat(32) })
  for (const index of [0, 1, 2]) await games.roll.mutate({ code, index })
  const page = await signedIn(PHONE)
  await page.goto(`/admin/game?code=${code}`)
  const open = panel(page, 'Open choice')
  await expect(open.getByRole('listitem')).toHaveText([/12/, /8/])
  await expect(panel(page, 'Did it end?')).toContainText(/Ana\W* to pick a move/)

  await games.choose.mutate({ code, index: 2, step: -2 })
  await expect(open).toBeHidden()
  await expect(panel(page, 'Timeline')).toContainText('3 · picked by player')
  await games.roll.mutate({ code, index: 3 })
  await server.services.games.stop(code)
  await expect(verdict(page)).toContainText('Verified')
  await expect(open).toContainText(/Bo\W* rolled 2, and never picked/)
})

test('the overview raises no alarm over games that were played less than best', async ({
  signedIn,
}) => {
  const page = await signedIn()
  await page.goto('/admin')
  await goTo(page, 'Overview')
  const lengths = panel(page, 'Length by board')
  const setups = lengths.getByRole('combobox')
  const key = await lengths
    .getByRole('option', { name: /Classic\W* skill rules, 2 players/ })
    .first()
    .getAttribute('value')
  await setups.selectOption(key)
  await expect(lengths).toContainText('under best play. Players choose their moves')
  await expect(panel(page, 'Dice faces')).toContainText('within chance')
})
