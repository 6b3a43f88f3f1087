import { PrivacyPage } from '../account/privacy-page.tsx'
import { page } from '../frame/page.ts'

export default page(PrivacyPage, { title: 'Privacy · Ladders' })
