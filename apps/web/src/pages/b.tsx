import { BoardPage } from '../boards/gallery/board-page.tsx'
import { page, tabTitle } from '../frame/page.ts'
import { frameText } from '../language/frame-text.ts'

export default page(BoardPage, { title: tabTitle(frameText.say('frame.board')), unlisted: true })
