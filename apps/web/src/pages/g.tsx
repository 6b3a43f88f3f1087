import { page } from '../frame/page.ts'
import { GamePage } from '../game/online/game-page.tsx'

export default page(GamePage, { title: 'Game · Ladders', unlisted: true })
