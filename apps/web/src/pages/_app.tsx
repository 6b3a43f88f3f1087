// This brings Fredoka too, which headings share with the board.
import '@ladders/board/style.css'
import '@fontsource-variable/nunito/index.css'
import '../design/theme.css'
import '../language/scripts.css'
import '../design/zoom/zoom.css'
import '../game/play/play-screen.css'
import '../classroom/pupil/racing/race-screen.css'
import '../boards/studio/transfer/print-sheet.css'
import type { AppProps } from 'next/app'
import Head from 'next/head'
import { Fragment, memo, type ReactNode } from 'react'
import { Interruptions } from '../frame/interruptions.tsx'
import type { Page, PageDetails } from '../frame/page.ts'
import { ErrorBoundary } from '../frame/page-error.tsx'

export default function App({ Component, pageProps, router }: AppProps): ReactNode {
  const { title = 'Ladders', unlisted, Layout = Fragment } = Component as Partial<Page>
  return (
    <>
      <PageHead title={title} unlisted={unlisted} />
      <ErrorBoundary route={router.pathname}>
        <Layout>
          <Component {...pageProps} />
        </Layout>
      </ErrorBoundary>
      <Interruptions />
    </>
  )
}

// Each rendering sets the title again, over any that the page has set since.
const PageHead = memo(({ title, unlisted }: PageDetails) => (
  <Head>
    <title>{title}</title>
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    {unlisted && <meta name="robots" content="noindex" />}
  </Head>
))
