import type { PlayedTurn } from '@ladders/protocol'
import type { TurnContext } from '@ladders/text'
import type { ReactNode } from 'react'
import { useEffect } from 'react'
import { playText } from '../../language/play-text.ts'
import { text } from '../../language/text.ts'
import { madeFor } from '../turns/turn-story.tsx'
import { playSound, wakeSound } from './sounds.ts'

/** Lets the page make sounds, and calls a player whose turn has come, by ear and in the tab's title. */
export function useAttention(myTurn: boolean): void {
  useEffect(() => {
    addEventListener('click', wakeSound)
    wakeSound()
    return () => removeEventListener('click', wakeSound)
  }, [])

  useEffect(() => {
    if (!myTurn) return
    playSound('yourTurn')
    const { title } = document
    document.title = playText.say('play.tab', { title })
    return () => {
      document.title = title
    }
  }, [myTurn])
}

/** Enough to cover turns that are shown together, when animation is off. */
const KEPT = 3

interface AnnouncerProps {
  turns: readonly PlayedTurn[]
  shown: number
  context: TurnContext
  /** Said after the turns: that it is time to roll, or what is being chosen. */
  call: readonly string[]
}

/** Reads each turn out to screen readers. Each is a new node, so that two alike are both heard. */
export function Announcer({ turns, shown, context, call }: AnnouncerProps): ReactNode {
  return (
    <div role="log" aria-label={playText.say('play.announcements')} className="sr-only">
      {turns.slice(Math.max(0, shown - KEPT), shown).map((turn) => (
        <p key={turn.index}>{[text.turn(turn, context), ...madeFor(turn)].join(' ')}</p>
      ))}
      {call.map((line) => (
        <p key={`${shown} ${line}`}>{line}</p>
      ))}
    </div>
  )
}
