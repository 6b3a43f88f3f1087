import { Gallery } from '../boards/gallery/gallery.tsx'
import { page } from '../frame/page.ts'

export default page(Gallery, { title: 'Boards · Ladders' })
