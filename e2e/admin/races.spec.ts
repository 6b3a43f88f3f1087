import { readFile } from 'node:fs/promises'
import { fillWithRaces } from '@ladders/api/testing'
import { verifyRace } from '@ladders/fair-dice'
import { expect, expectAccessible, PHONE } from '../harness.ts'
import { button } from '../play/steps.ts'
import { confirm, goTo, panel, results } from './console.ts'
import { test } from './seeded-server.ts'

const verdict = (page) => panel(page, 'Were the dice rigged?')
const pupils = (page) => page.getByRole('list', { name: 'Pupils' }).getByRole('button')

// The other tests of this worker pick games from the same database, and expect tables.
test.afterEach(({ seeded }) => seeded.prisma.game.deleteMany({ where: { isRace: true } }))

test('a race of a hundred is found, verified and saved, and an altered roll is named', async ({
  seeded: { prisma },
  signedIn,
}) => {
  const [code] = await fillWithRaces(prisma, [{ pupils: 100, minutes: 5 }])
  const game = await prisma.game.findUniqueOrThrow({ where: { code } })
  const { name } = await prisma.seat.findFirstOrThrow({ where: { gameId: game.id, id: 70 } })
  const page = await signedIn()
  await page.goto('/admin')
  await page.getByLabel('Kind').selectOption('Class races')
  await expect(results(page)).toHaveText([/Class race, 100 pupils/])
  await results(page).click()

  await expect(verdict(page)).toContainText(
    `Verified: every roll (${game.rolls.toLocaleString('en')})`,
  )
  await expect(panel(page, 'Did it end?')).toContainText('Its time ran out')
  await expect(pupils(page)).toHaveCount(100)
  await expect(panel(page, 'Board').locator('[data-seat]')).toHaveCount(100)
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Game file').click(),
  ])
  const file = JSON.parse(await readFile(await download.path(), 'utf8'))
  expect(verifyRace(file, { commitment: file.commitment }).value.seats).toHaveLength(100)

  const [, , third] = await prisma.turn.findMany({
    where: { gameId: game.id, seat: 70 },
    orderBy: { index: 'asc' },
  })
  const faces = [(third.faces[0] % 6) + 1]
  await prisma.turn.updateMany({ where: { gameId: game.id, index: third.index }, data: { faces } })
  await button(page, 'Check again').click()
  await expect(verdict(page)).toContainText(new RegExp(`Roll 3 of \\W?${name}\\W? shows ${faces}`))
  await button(page, `Show roll ${third.index + 1}`).click()
  await expect(page).toHaveURL(new RegExp(`turn=${third.index + 1}$`))
  await page.reload()
  await expect(pupils(page).nth(70)).toHaveAttribute('aria-pressed', 'true')
  await expect(panel(page, 'Timeline').locator('[aria-current]')).toContainText('Recorded:')
  await expectAccessible(page)
})

test('a running race is followed from its link, moderated and stopped', async ({
  seeded: { server, prisma },
  signedIn,
}) => {
  const [teacher, ana, bo] = [await server.guest(), await server.guest(), await server.guest()]
  const { code } = await teacher.http.races.create.mutate({
    requestId: 'running-race',
    questions: { arithmetic: { kind: 'times', tables: [7] } },
    minutes: 10,
  })
  await ana.http.races.join.mutate({ code, name: '<b>Ana</b>' })
  await teacher.http.races.start.mutate({ code })
  const page = await signedIn({ ...PHONE, colorScheme: 'dark' })
  await page.goto('/admin')
  await page.getByLabel('Code or link').fill(`Our class is at ${server.url}/r/${code}, please look`)
  await expect(results(page)).toHaveCount(1)
  await results(page).click()
  await expect(verdict(page)).toContainText('their secret is hidden')

  await bo.http.races.join.mutate({ code, name: 'Bo' })
  await ana.http.races.roll.mutate({ code, number: 0 })
  await expect(pupils(page)).toHaveText(['<b>Ana</b>', 'Bo'])
  await pupils(page).first().click()
  await expect(panel(page, 'Timeline')).toContainText('Its question has not been answered')
  await ana.http.races.answer.mutate({ code, number: 0, given: 'no idea' })
  await expect(panel(page, 'Timeline')).toContainText('answered wrong')
  const { secret } = await prisma.gameSetup.findFirstOrThrow({ where: { game: { code } } })
  await expect(page.getByRole('main')).not.toContainText(new RegExp(`${secret}|no idea`))
  await expectAccessible(page)
  const overflow = () => document.documentElement.scrollWidth - document.body.clientWidth
  await expect.poll(() => page.evaluate(overflow)).toBe(0)

  await confirm(page, 'Replace name', '<b>Ana</b>')
  await pupils(page).last().click()
  await confirm(page, 'Ban', 'Bo')
  await expect(pupils(page)).toHaveText(['Pupil 1', 'Bo(out)'])
  await confirm(page, 'Stop the race')
  await expect(verdict(page)).toContainText('Verified')
  expect(await teacher.http.races.get.query({ code })).toMatchObject({
    status: 'stopped',
    pupils: [{ name: 'Pupil 1' }],
  })

  // The console's tests share this server.
  await goTo(page, 'People')
  await page.getByRole('button', { name: 'Lift ban' }).click()
  await expect(page.getByText('Nobody is banned')).toBeVisible()
})
