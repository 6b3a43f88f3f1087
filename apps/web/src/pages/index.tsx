import { builtInBoard } from '@ladders/engine/boards'
import type { GetStaticProps } from 'next'
import { page } from '../frame/page.ts'
import { Home, type HomeProps } from '../home/home.tsx'

// Run by the build, so that the browser gets one board and not the code for them all.
export const getStaticProps: GetStaticProps<HomeProps> = () => ({
  props: { board: builtInBoard('classic').toJSON() },
})

export default page(Home, { title: 'Ladders' })
