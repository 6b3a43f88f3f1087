// This brings Fredoka too, which headings share with the board.
import '@ladders/board/style.css'
import '@fontsource-variable/nunito/index.css'
import '../design/theme.css'
import type { Metadata, Viewport } from 'next'
import type { ReactNode } from 'react'
import {
  ALIVE_EVENT,
  reloadIfCutOff,
  UNLOADED_EVENT,
} from '../browser/loading/reload-if-cut-off.ts'
import { Interruptions } from './interruptions.tsx'

export const metadata: Metadata = {
  title: { default: 'Ladders', template: '%s · Ladders' },
  description: 'Snakes and Ladders with friends, family or a bot. No account needed.',
}

export const viewport: Viewport = {
  themeColor: [
    { media: '(prefers-color-scheme: light)', color: '#fff6e6' },
    { media: '(prefers-color-scheme: dark)', color: '#1b1527' },
  ],
}

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>
        <script>{`(${reloadIfCutOff})('${ALIVE_EVENT}','${UNLOADED_EVENT}')`}</script>
        {children}
        <Interruptions />
      </body>
    </html>
  )
}
