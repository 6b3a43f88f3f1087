import { pageVoice } from '../../questions/card/speech.ts'
import { muted } from '../play/sounds.ts'

/** Some devices never report that they have finished. */
const LONGEST_MS = { least: 1500, aCharacter: 110 }

const speech = globalThis.speechSynthesis as SpeechSynthesis | undefined

// Browsers begin to list their voices when they are first asked.
speech?.getVoices()

/**
 * Says some words in the page's language, in place of any that are being said, so that the voice
 * keeps up with a quick finger. Settles once they are said, or at once if muted or with no voice.
 */
export function speak(words: string): Promise<void> {
  hush()
  const voice = speech && !muted.read() && pageVoice(speech.getVoices(), navigator.languages)
  if (!voice) return Promise.resolve()
  return new Promise((resolve) => {
    const utterance = new SpeechSynthesisUtterance(words)
    utterance.onend = utterance.onerror = () => resolve()
    speech.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 }))
    setTimeout(resolve, LONGEST_MS.least + words.length * LONGEST_MS.aCharacter)
  })
}

export function hush(): void {
  if (speech?.speaking || speech?.pending) speech.cancel()
}

/** Call from a click: Safari keeps a page silent until it has spoken during one. */
export function wakeVoice(): void {
  if (!muted.read()) speech?.speak(new SpeechSynthesisUtterance(''))
}
