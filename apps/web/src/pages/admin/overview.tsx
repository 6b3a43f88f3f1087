import { OverviewPage } from '../../admin/overview/overview-page.tsx'
import { adminPage } from '../../frame/admin-page.tsx'

export default adminPage(OverviewPage, 'Overview')
