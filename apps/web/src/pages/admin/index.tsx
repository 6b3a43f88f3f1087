import { SearchPage } from '../../admin/search/search-page.tsx'
import { adminPage } from '../../frame/admin-page.tsx'

export default adminPage(SearchPage, 'Games')
