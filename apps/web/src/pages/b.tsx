import { BoardPage } from '../boards/gallery/board-page.tsx'
import { page } from '../frame/page.ts'

export default page(BoardPage, { title: 'Board · Ladders', unlisted: true })
