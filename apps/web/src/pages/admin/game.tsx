import { GamePage } from '../../admin/review/game-page.tsx'
import { adminPage } from '../../frame/admin-page.tsx'

export default adminPage(GamePage, 'Game')
