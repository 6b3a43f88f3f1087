import { Pencil } from 'lucide-react'
import { type ReactNode, useEffect } from 'react'
import { ownName, playerName } from '../device/player-name.ts'
import { useStored } from '../device/stored.ts'

/** The name that others will see. It is filled in already, so it never stands in the way. */
export function NameLine(): ReactNode {
  const name = useStored(playerName)
  useEffect(() => void ownName(), [])
  return (
    <label className="-my-1 flex cursor-text items-center gap-1 text-muted">
      <span className="shrink-0">Playing as</span>
      <input
        dir="auto"
        value={name ?? ''}
        autoComplete="off"
        onChange={({ target }) => playerName.write(target.value)}
        onFocus={({ target }) => target.select()}
        onBlur={ownName}
        className="field-sizing-content min-h-9 min-w-12 rounded-lg px-1 font-extrabold text-ink underline decoration-2 decoration-edge decoration-dotted underline-offset-4"
      />
      <Pencil aria-hidden className="size-4 shrink-0" />
    </label>
  )
}
