import { AccountPage } from '../account/account-page.tsx'
import { page } from '../frame/page.ts'

export default page(AccountPage, { title: 'Account · Ladders' })
