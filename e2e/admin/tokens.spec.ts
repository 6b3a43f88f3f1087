import { expect } from '../harness.ts'
import { panel, results } from './console.ts'
import { test } from './seeded-server.ts'

test('the console shows the tokens that the players saw, and exports none', async ({
  seeded: { server },
  signedIn,
}) => {
  const { games } = (await server.guest()).http
  const seats = [{ name: 'Ana' }, { name: 'Bo' }]
  const { code } = await games.create.mutate({ requestId: crypto.randomUUID(), seats })
  const page = await signedIn()
  async function tokensIn(scope) {
    const outlines = scope.locator('svg[viewBox="-50 -50 100 100"] path:first-child')
    await expect(outlines).toHaveCount(2)
    return outlines.evaluateAll((paths) => paths.map((path) => path.getAttribute('d')))
  }
  await page.goto(`/admin?code=${code}`)
  const [circle, square] = await tokensIn(results(page))

  // They swap tokens, by way of a free one.
  await games.setToken.mutate({ code, seatId: 0, token: 'cat' })
  await games.setToken.mutate({ code, seatId: 1, token: 'circle' })
  await games.setToken.mutate({ code, seatId: 0, token: 'square' })
  await page.reload()
  expect(await tokensIn(results(page))).toEqual([square, circle])
  await results(page).click()
  expect(await tokensIn(panel(page, 'Players'))).toEqual([square, circle])

  const line = await (await page.request.get(`/api/admin/games.jsonl?code=${code}`)).json()
  expect(line.players).toEqual(seats.map(({ name }) => ({ name, bot: false })))
})
