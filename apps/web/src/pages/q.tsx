import { page } from '../frame/page.ts'
import { startGame } from '../game/online/start-game.ts'
import { setText } from '../language/set-text.ts'
import { SetPage } from '../questions/library/set-page.tsx'

const { say } = setText

const startTable = (set: string) =>
  startGame('friends', { rules: { ask: 'jumps' }, questions: { set } })

export default page(() => <SetPage startTable={startTable} />, {
  title: say('sets.tab', { name: say('list.title') }),
  unlisted: true,
})
