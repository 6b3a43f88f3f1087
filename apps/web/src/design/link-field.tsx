'use client'

import { Check, Copy } from 'lucide-react'
import { type ReactNode, useRef, useState } from 'react'
import { frameText } from '../language/frame-text.ts'
import { Button } from './button.tsx'
import { TextField } from './field.tsx'

/** A link to pass on, with a button that copies it. */
export function LinkField({ label, link }: { label: string; link: string }): ReactNode {
  const input = useRef<HTMLInputElement>(null)
  const [copied, setCopied] = useState<string>()

  function copy(button: HTMLElement): void {
    input.current!.select()
    // Pages on plain HTTP have no clipboard API. This works everywhere.
    if (!document.execCommand('copy')) return
    setCopied(link)
    button.focus()
  }

  return (
    <div className="flex w-full items-end gap-2">
      <TextField
        ref={input}
        label={label}
        value={link}
        dir="ltr"
        readOnly
        onFocus={({ target }) => target.select()}
        className="grow text-start"
      />
      <Button
        icon={copied === link ? Check : Copy}
        onClick={({ currentTarget }) => copy(currentTarget)}
        className="mb-[3px] min-h-10!"
      >
        <span aria-live="polite">
          {copied === link ? frameText.say('frame.copied') : frameText.say('frame.copy')}
        </span>
      </Button>
    </div>
  )
}
