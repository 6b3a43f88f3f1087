import { PeoplePage } from '../../admin/people/people-page.tsx'
import { adminPage } from '../../frame/admin-page.tsx'

export default adminPage(PeoplePage, 'People')
