import { page, tabTitle } from '../frame/page.ts'
import { GamePage } from '../game/online/game-page.tsx'
import { frameText } from '../language/frame-text.ts'

export default page(GamePage, { title: tabTitle(frameText.say('frame.game')), unlisted: true })
