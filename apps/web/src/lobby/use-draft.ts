import type { GameView } from '@ladders/api/games'
import type { BoardJson, HouseRules } from '@ladders/engine'
import { useEffect, useEffectEvent, useRef, useState } from 'react'
import { api } from '../api/client.ts'
import { messageOf, refusalOf } from '../api/errors.ts'

/** A board and the rules to play it by. */
export interface Choice {
  readonly board: BoardJson
  readonly rules: HouseRules
}

/** A choice that the host is changing. */
export interface Draft extends Choice {
  change(change: Partial<Choice>): void
  /** Resolves once the server has the choice that is on screen. */
  save(): Promise<void>
  readonly error: string | undefined
}

const TYPING_MS = 200

/**
 * The host's choice, which shows at once and reaches the server a moment later. One that the
 * server refuses as unplayable stays on screen, so that the host can mend it.
 */
export function useDraft(view: GameView): Draft {
  const [edited, setEdited] = useState<Choice>()
  const [error, setError] = useState<string>()
  const queue = useRef<Promise<unknown>>(Promise.resolve())
  const draft = view.hosting ? edited : undefined
  const { board, rules } = draft ?? view

  async function save(): Promise<void> {
    if (!draft) return
    // One at a time, or an earlier choice could overtake a later one.
    const sent = queue.current.then(() => api.games.configure.mutate({ code: view.code, ...draft }))
    queue.current = sent.catch(() => undefined)
    await sent
  }

  const saveQuietly = useEffectEvent(() =>
    save().then(
      () => setError(undefined),
      (failure) =>
        setError(refusalOf(failure)?.code === 'unplayable' ? undefined : messageOf(failure)),
    ),
  )
  useEffect(() => {
    if (!draft) return
    const timer = setTimeout(saveQuietly, TYPING_MS)
    return () => clearTimeout(timer)
  }, [draft])

  return { board, rules, error, save, change: (change) => setEdited({ board, rules, ...change }) }
}
