import { SetsPage } from '../../admin/sets-page.tsx'
import { adminPage } from '../../frame/admin-page.tsx'

export default adminPage(SetsPage, 'Questions')
