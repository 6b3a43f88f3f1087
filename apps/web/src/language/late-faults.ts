// Faults bring their own English. The words of another language are fetched when one is first met.
import { english, type Fault } from '@ladders/text'
import { useEffect, useState } from 'react'
import type { FaultText } from './fault-text.ts'
import { language } from './formats.ts'
import { frameText } from './frame-text.ts'

let loaded: FaultText | undefined = language.tag === 'en' ? english : undefined

/** If the words do not arrive, a fault is told in English, which is better than not at all. */
async function loadFaultText(): Promise<FaultText> {
  loaded ??= (await import('./fault-text.ts').catch(() => undefined))?.faultText
  return loaded ?? english
}

/** `undefined` until the words have come. */
export function useFaultText(): FaultText | undefined {
  const [words, setWords] = useState(loaded)
  useEffect(() => void loadFaultText().then(setWords), [])
  return words
}

/** A server's refusal, with its `message` in the page's language. */
export async function translated<Refusal extends Fault>(refusal: Refusal): Promise<Refusal> {
  if (language.tag === 'en') return refusal
  const words = await loadFaultText()
  // A request that no screen should send is refused in a programmer's English, which is not shown.
  const message = words === english ? refusal.message : frameText.say('frame.refused')
  return { ...refusal, message: words.fault({ ...refusal, message }) }
}
