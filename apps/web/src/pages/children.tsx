import { ChildrenPage } from '../children/children-page.tsx'
import { page, tabTitle } from '../frame/page.ts'
import { childrenText } from '../language/children-text.ts'

export default page(ChildrenPage, { title: tabTitle(childrenText.say('children.title')) })
