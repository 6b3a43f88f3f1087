import { Studio } from '../boards/studio/studio.tsx'
import { page } from '../frame/page.ts'

export default page(Studio, { title: 'Board studio · Ladders' })
