import { loadScript } from '../browser/loading/scripts.ts'
import { ownName } from '../browser/player-name.ts'
import { page } from '../frame/page.ts'
import { goToGame, startGame } from '../game/online/start-game.ts'
import { setText } from '../language/set-text.ts'
import { SetPage } from '../questions/library/set-page.tsx'

const { say } = setText

async function startTable(set: string, where: 'online' | 'device'): Promise<void> {
  const setup = { rules: { ask: 'jumps' }, questions: { set } } as const
  if (where === 'online') return startGame('friends', setup)
  const { createDeviceGame } = await loadScript(() => import('../game/device/start.ts'))
  await goToGame(await createDeviceGame({ ...setup, seats: [{ name: ownName() }] }))
}

export default page(() => <SetPage startTable={startTable} />, {
  title: say('sets.tab', { name: say('list.title') }),
  unlisted: true,
})
