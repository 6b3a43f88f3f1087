import { Head, Html, Main, NextScript } from 'next/document'
import type { ReactNode } from 'react'
import {
  ALIVE_EVENT,
  reloadIfCutOff,
  UNLOADED_EVENT,
} from '../browser/loading/reload-if-cut-off.ts'
import { BrowserCheck, UnusableBrowser } from '../frame/unusable-browser.tsx'
import { language } from '../language/formats.ts'
import { homeText } from '../language/home-text.ts'

export default function Document(): ReactNode {
  return (
    <Html lang={language.tag} dir={language.direction} data-script={language.script}>
      <Head>
        <BrowserCheck />
        <script>{`(${reloadIfCutOff})('${ALIVE_EVENT}','${UNLOADED_EVENT}')`}</script>
        <meta name="description" content={homeText.say('home.description')} />
        <meta name="theme-color" media="(prefers-color-scheme: light)" content="#fff6e6" />
        <meta name="theme-color" media="(prefers-color-scheme: dark)" content="#1b1527" />
        <link rel="icon" href="/icon.svg" type="image/svg+xml" />
        <link rel="apple-touch-icon" href="/icons/apple.png" />
        {/* Without its cookies, the server would not know which language was chosen. */}
        <link rel="manifest" href="/manifest.webmanifest" crossOrigin="use-credentials" />
      </Head>
      <body>
        <UnusableBrowser />
        <Main />
        <NextScript />
      </body>
    </Html>
  )
}
