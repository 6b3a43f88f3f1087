import { BoardsPage } from '../../admin/boards-page.tsx'
import { adminPage } from '../../frame/admin-page.tsx'

export default adminPage(BoardsPage, 'Boards')
