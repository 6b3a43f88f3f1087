import type { GameInfo, GameView } from '@ladders/protocol'
import { useEffect, useState } from 'react'
import type { TypicalLength } from '../../analysis/typical-length/length-badge.tsx'
import { isPassing, messageOf, refusalOf, retryDelayAfter } from '../../api/errors.ts'
import { pause, useReloadHold } from '../../browser/loading/build.ts'
import { useDelay } from '../../browser/use-delay.ts'
import { lobbyText } from '../../language/lobby-text.ts'
import { type SettingsChange, useGame } from '../client.ts'

/** A game's settings as the host sees them: the server's, under the edits that it has yet to take. */
export interface Draft extends Pick<GameInfo, 'board' | 'rules' | 'options' | 'questions'> {
  /** Where the questions came from, if they were picked on this page. */
  readonly source: SettingsChange['questions']
  change(change: SettingsChange): void
  /** The key of the settings on screen, once the server has them. */
  readonly savedKey: string | undefined
  /** Edits are waiting for the connection. */
  readonly held: boolean
  /** Why the last edit was not taken. */
  readonly error: string | undefined
}

/** What the lobby's parts know of the game being set up. */
export interface SetupProps {
  view: GameView
  draft: Draft
  length: TypicalLength | undefined
}

interface Edits {
  /** The key of the settings that they were made from. */
  readonly seen: string
  /** Sent unchanged until it is answered, since it may have been taken already. */
  readonly sent?: SettingsChange
  readonly next?: SettingsChange
  /** `next` cannot be played. It stays on screen, so that the host can mend it. */
  readonly unplayable?: boolean
}

const TYPING_MS = 200
const OVERTAKEN = lobbyText.say('lobby.overtaken')

/** Shows the host's edits at once, sends them until the server has them, and then forgets them. */
export function useDraft(view: GameView, live: boolean): Draft {
  const game = useGame()
  const { hosting } = view
  const [edits, setEdits] = useState<Edits>()
  const [error, setError] = useState<string>()
  const [failing, setFailing] = useState(false)
  // A reply can come before the event that tells of the same change.
  const [reply, setReply] = useState<GameInfo>()
  const [picked, setPicked] = useState<{ source: Draft['source']; name: string | undefined }>()
  const known = reply && reply.version > view.version ? reply : view
  const { seen, sent, next, unplayable } = edits ?? {}
  useReloadHold(edits !== undefined)

  // The host's own edits wait for hosting to return. A stand-in's end with the standing in.
  const isHost = hosting || view.seats.some(({ id, mine }) => mine && id === view.hostSeatId)
  if (edits && !isHost) setEdits(undefined)
  if (unplayable && seen !== known.settingsKey) {
    setEdits(undefined)
    setError(hosting ? OVERTAKEN : undefined)
  }

  const due = next && !sent && !unplayable ? JSON.stringify(next) : null
  useDelay(due, TYPING_MS, () => setEdits((now) => now && { seen: now.seen, sent: now.next }))

  const canSend = live && hosting
  useEffect(() => {
    if (!sent || !canSend) return
    let wanted = true
    async function send(): Promise<void> {
      try {
        const changed = await game.configure(sent!, seen!)
        if (!wanted) return
        setReply(changed)
        if (sent!.questions) setPicked({ source: sent!.questions, name: changed.questions?.name })
        setEdits((now) => now?.next && { seen: changed.settingsKey, next: now.next })
      } catch (failure) {
        if (!wanted) return
        const refused = refusalOf(failure)?.code
        if (isPassing(failure)) {
          setFailing(true)
          await pause(retryDelayAfter(failure))
          return wanted ? send() : undefined
        }
        setError(refused === 'settings-changed' ? OVERTAKEN : messageOf(failure))
        setEdits((now) =>
          now && refused === 'unplayable'
            ? { seen: now.seen, next: merged(sent, now.next), unplayable: !now.next }
            : undefined,
        )
      }
      setFailing(false)
    }
    void send()
    return () => {
      wanted = false
    }
  }, [game, seen, sent, canSend])

  // A refusal of an edit that has been mended since is no news.
  const mended = next !== undefined && !unplayable
  if (error && mended) setError(undefined)

  const shown = hosting ? merged(sent, next) : {}
  const { arithmetic, name } = known.questions ?? {}
  const source =
    shown.questions ??
    (arithmetic ? { arithmetic } : name === picked?.name ? picked?.source : undefined)
  return {
    board: shown.board ?? known.board,
    rules: shown.rules ?? known.rules,
    options: { ...known.options, ...shown.options },
    questions: known.questions,
    source,
    savedKey: edits ? undefined : known.settingsKey,
    held: edits !== undefined && (failing || !live),
    error,
    change: (change) =>
      setEdits((now) => ({
        seen: now?.seen ?? known.settingsKey,
        sent: now?.sent,
        next: merged(now?.next, change),
      })),
  }
}

function merged(first: SettingsChange = {}, second: SettingsChange = {}): SettingsChange {
  const both = { ...first, ...second }
  // Questions that were picked and never sent go with the rule that would have asked them.
  if (both.rules && !both.rules.ask) delete both.questions
  return both.options ? { ...both, options: { ...first.options, ...second.options } } : both
}
