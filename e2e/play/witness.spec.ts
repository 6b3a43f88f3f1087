import { expect, PHONE, test } from '../harness.ts'
import { button, play, slowGame, startForTwo, verifyAsShown } from './steps.ts'

test('the command checks what each browser saw, its own randomness included', async ({
  visitor,
}) => {
  const [ana, bo, friend] = [await visitor(PHONE), await visitor(), await visitor()]
  const code = await startForTwo(ana, bo, slowGame(2))
  await play([ana, bo])
  const both = ['Download the game', 'Save what this browser saw']

  await button(ana, 'Dice verified').click()
  expect((await verifyAsShown(ana, both)).stdout).toContain('The randomness that Ana added went')

  // As Bo's browser would hold it, had the server put other randomness in place of his.
  await bo.evaluate((key) => {
    const { commitment, setupHash } = JSON.parse(localStorage.getItem(key)!)
    const own = { seat: 1, value: 'b0'.repeat(32), accepted: false }
    localStorage.setItem(key, JSON.stringify({ commitment, setupHash, own }))
  }, `ladders.v1.witness.${code}`)
  await bo.reload()
  await button(bo, 'Dice add up').click()
  await expect(bo.getByRole('dialog')).toContainText('other randomness stands in place')
  expect(await verifyAsShown(bo, both)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('The randomness of seat 2 was not used'),
  })

  await friend.goto(`/g/${code}`)
  await button(friend, 'Dice add up').click()
  await expect(button(friend, both[1]!)).toHaveCount(0)
  expect((await verifyAsShown(friend, [both[0]!])).stdout).toContain('That alone does not show')
})
