import { Square, Volume2 } from 'lucide-react'
import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react'
import { stored, useStored } from '../../browser/stored.ts'
import { askingText } from '../../language/asking-text.ts'
import { passagesOf } from './speech.ts'

const { say } = askingText

const readsAll = stored('readAloud', false, 'device')

/** The two controls of reading aloud. Each is `null` where it has no use. */
export interface ReadAloud {
  readonly button: ReactNode
  /** Offered once something has been read. */
  readonly always: ReactNode
}

/** Says some texts in turn, if the device has a voice for the first. `isOwn` ones may be said unasked. */
export function useReadAloud(texts: readonly string[], isOwn: boolean): ReadAloud {
  const voices = useVoices()
  const key = JSON.stringify(texts)
  const passages = useMemo(
    () => passagesOf(JSON.parse(key), voices, navigator.languages),
    [key, voices],
  )
  const [speaking, setSpeaking] = useState<SpeechSynthesisUtterance & { of?: string }>()
  const [wasUsed, setWasUsed] = useState(false)
  const isAlways = useStored(readsAll) ?? false
  const canSpeak = passages[0]?.voice !== undefined
  const reading = speaking?.of === key

  function speak(): void {
    const utterances = passages.flatMap(({ words, voice }) =>
      voice
        ? Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang, rate: 0.9 })
        : [],
    )
    const last = Object.assign(utterances.at(-1)!, { of: key })
    last.onend = last.onerror = () => setSpeaking((now) => (now === last ? undefined : now))
    setSpeaking(last)
    setWasUsed(true)
    for (const utterance of utterances) speechSynthesis.speak(utterance)
  }

  function toggle(): void {
    speechSynthesis.cancel()
    if (reading) setSpeaking(undefined)
    else speak()
  }

  const speakUnasked = useEffectEvent(() => isOwn && readsAll.read() && speak())
  useEffect(() => {
    if (!canSpeak) return
    speakUnasked()
    return () => speechSynthesis.cancel()
  }, [key, canSpeak])

  if (!canSpeak) return { button: null, always: null }
  const label = say('card.read', { reading })
  const Icon = reading ? Square : Volume2
  return {
    button: (
      <button
        type="button"
        aria-label={label}
        title={label}
        onClick={toggle}
        className="pressable grid size-[max(2.75rem,2.2em)] shrink-0 place-items-center rounded-full border-2 bg-sky-soft text-sky"
      >
        <Icon aria-hidden className="size-[1.3em]" strokeWidth={2.6} />
      </button>
    ),
    always: wasUsed && isOwn && (
      <label className="flex min-h-8 w-fit cursor-pointer items-center gap-2 font-bold text-[max(0.875rem,0.6em)] text-muted">
        <input
          type="checkbox"
          checked={isAlways}
          onChange={({ target }) => readsAll.write(target.checked)}
          className="size-[1.4em] accent-sky"
        />
        {say('card.readAll')}
      </label>
    ),
  }
}

/** Browsers list their voices late. */
function useVoices(): readonly SpeechSynthesisVoice[] {
  const [voices, setVoices] = useState(() => globalThis.speechSynthesis?.getVoices() ?? [])
  useEffect(() => {
    const speech = globalThis.speechSynthesis as SpeechSynthesis | undefined
    const list = () => setVoices(speech!.getVoices())
    speech?.addEventListener('voiceschanged', list)
    return () => speech?.removeEventListener('voiceschanged', list)
  }, [])
  return voices
}
