import { LogPage } from '../../admin/audit-log.tsx'
import { adminPage } from '../../frame/admin-page.tsx'

export default adminPage(LogPage, 'Audit log')
