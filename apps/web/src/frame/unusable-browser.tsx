import { catalogue, type Messages } from '@ladders/text/en/unusable'
import type { ReactNode } from 'react'
import { sectionOf } from '../language/section.ts'

// All of this is written into each page's HTML, for browsers that can read none of our files.
// So the script is ES5, and the styles are plain.

const { say } = sectionOf<Messages>(catalogue)

/**
 * Each of the three came with the oldest Chrome, Firefox and Safari that work, in that order.
 * Without one, the page gives itself a policy that stops every later script.
 */
const CHECK = `(function () {
  try {
    if (CSS.supports('color', 'color-mix(in srgb, red, red)') && [].toSorted() && RegExp('(?<=a)')) return
  } catch (error) {}
  document.documentElement.setAttribute('data-too-old', '')
  var policy = document.createElement('meta')
  policy.httpEquiv = 'Content-Security-Policy'
  policy.content = "script-src 'none'"
  document.head.appendChild(policy)
})()`

const STYLES = `.unusable{max-width:26em;margin:0 auto;padding:3em 1em;font:20px/1.5 sans-serif;text-align:center}
.unusable b{display:block;margin-bottom:.5em;font-size:1.4em}
#too-old,[data-too-old] #__next{display:none}
[data-too-old] #too-old{display:block}`

/** Goes in the head, before any other script. */
export function BrowserCheck(): ReactNode {
  return (
    <>
      <script>{CHECK}</script>
      <style>{STYLES}</style>
    </>
  )
}

/** Takes the page's place in a browser that is too old, or that runs no scripts. */
export function UnusableBrowser(): ReactNode {
  return (
    <>
      <p id="too-old" className="unusable" role="alert">
        <b>{say('unusable.old')}</b> {say('unusable.update')}
      </p>
      <noscript>
        <style>{'#__next{display:none}'}</style>
        <p className="unusable" role="alert">
          <b>{say('unusable.noScripts')}</b> {say('unusable.allowScripts')}
        </p>
      </noscript>
    </>
  )
}
