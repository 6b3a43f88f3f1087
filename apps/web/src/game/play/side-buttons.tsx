import { REACTIONS, type Reaction } from '@ladders/protocol'
import { Repeat, Smile } from 'lucide-react'
import { type ReactNode, useRef, useState } from 'react'
import { SideButton } from '../../design/side-button.tsx'
import { playText } from '../../language/play-text.ts'
import { useGame } from '../client.ts'

const { say } = playText

/** A button that unfolds the few emoji that players can send. */
export function Reactions(): ReactNode {
  const game = useGame()
  const [open, setOpen] = useState(false)
  const opener = useRef<HTMLButtonElement>(null)

  function close(): void {
    setOpen(false)
    opener.current!.focus()
  }

  function send(emoji: Reaction): void {
    close()
    game.react(emoji)
  }

  return (
    <fieldset
      aria-label={say('play.reactions')}
      className="relative shrink-0"
      onKeyDown={({ key }) => key === 'Escape' && close()}
    >
      <SideButton ref={opener} icon={Smile} aria-expanded={open} onClick={() => setOpen(!open)}>
        {say('play.react')}
      </SideButton>
      {open && (
        <div className="card absolute bottom-full start-0 z-20 mb-2 flex animate-rise p-1">
          {REACTIONS.map((emoji) => (
            <button
              key={emoji}
              type="button"
              onClick={() => send(emoji)}
              className="size-12 rounded-2xl text-3xl hover:bg-well short:w-9.5 short:text-2xl"
            >
              {emoji}
            </button>
          ))}
        </div>
      )}
    </fieldset>
  )
}

export function AutoRollButton({ on, onToggle }: { on: boolean; onToggle: () => void }): ReactNode {
  return (
    <SideButton
      icon={Repeat}
      aria-label={say('play.autoRoll')}
      aria-pressed={on}
      onClick={onToggle}
    >
      {say('play.auto')}
    </SideButton>
  )
}
