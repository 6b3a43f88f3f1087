import { page } from '../frame/page.ts'
import { setText } from '../language/set-text.ts'
import { MySetsPage } from '../questions/library/my-sets.tsx'

const { say } = setText

export default page(MySetsPage, { title: say('sets.tab', { name: say('sets.title') }) })
