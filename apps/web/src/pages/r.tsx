import { RacePage } from '../classroom/pupil/race-page.tsx'
import { page } from '../frame/page.ts'
import { pupilText } from '../language/pupil-text.ts'

export default page(RacePage, { title: pupilText.say('pupil.page.title'), unlisted: true })
