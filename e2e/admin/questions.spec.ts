import { expect, expectAccessible } from '../harness.ts'
import { button } from '../play/steps.ts'
import { panel } from './console.ts'
import { test } from './seeded-server.ts'

test('a game with questions is followed and verified, and a changed marking shows', async ({
  seeded: { server, prisma },
  signedIn,
}) => {
  const { games, sets } = (await server.guest()).http
  const questions = [{ text: 'What is 6 × 7?', answers: ['42'] }]
  const set = await sets.save.mutate({ requestId: 'one-question', name: 'Sevens', questions })
  const { code } = await games.create.mutate({
    requestId: 'open-question',
    seats: [{ name: 'Ana' }, { name: 'Bo' }],
    board: { size: 4, jumps: [] },
    rules: { dice: { faces: [4] }, ask: 'rolls' },
    questions: { set: set.id },
    start: true,
  })
  await games.contribute.mutate({ code, randomness: 'ab'.repeat(32) })
  await games.roll.mutate({ code, index: 0 })
  const page = await signedIn()
  await page.goto(`/admin/game?code=${code}`)
  await expect(panel(page, 'Did it end?')).toContainText(/Ana\W* to answer a question/)

  await games.answer.mutate({ code, index: 0, given: '48' })
  await games.roll.mutate({ code, index: 1 })
  await games.answer.mutate({ code, index: 1, given: '42' })
  const verdict = panel(page, 'Were the dice rigged?')
  await expect(verdict).toContainText('Verified')
  await expect(panel(page, 'Was a turn skipped?')).toContainText('Answered wrong, and stayed put')
  await expect(panel(page, 'Timeline')).toContainText('1 · answered by player')
  await expect(panel(page, 'Questions')).toContainText('Ana 0 of 1 rightBo 1 of 1 right')
  await expect(page.getByText('6 × 7')).toHaveCount(0)
  await expectAccessible(page)

  const where = { game: { code }, index: 0 }
  await prisma.turn.updateMany({ where, data: { right: true } })
  await button(page, 'Check again').click()
  await expect(verdict).toContainText('Mismatch')
  await prisma.turn.updateMany({ where, data: { right: false } })
})
