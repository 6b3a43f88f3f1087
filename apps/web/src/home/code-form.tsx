'use client'

import { CODE_LENGTH } from '@ladders/protocol'
import { type ReactNode, useState } from 'react'
import { navigate } from '../browser/loading/navigation.ts'
import { Button } from '../design/button.tsx'
import { TextField } from '../design/field.tsx'
import { gamePath, readAddress, seatPath, turnPath } from '../game/links.ts'

/** Joins a friend's game by its code. A pasted link will do too. */
export function CodeForm(): ReactNode {
  const [typed, setTyped] = useState('')
  const [error, setError] = useState<string>()
  return (
    <form
      className="mt-1 flex items-start gap-2 md:max-w-sm"
      onSubmit={(event) => {
        event.preventDefault()
        const { code, token, turn } = readAddress(typed)
        if (code.length !== CODE_LENGTH) setError(`A code has ${CODE_LENGTH} letters and numbers.`)
        else if (token) void navigate(seatPath(code, token))
        else void navigate(turn ? turnPath(code, Number(turn)) : gamePath(code))
      }}
    >
      <TextField
        label="Got a code from a friend?"
        placeholder="BCDF 2345"
        value={typed}
        error={error}
        autoCapitalize="characters"
        autoComplete="off"
        spellCheck={false}
        enterKeyHint="go"
        onChange={({ target }) => {
          setTyped(target.value)
          setError(undefined)
        }}
        className="grow [&_input]:uppercase [&_input]:tracking-widest"
      />
      <Button type="submit" className="mt-5.5">
        Join
      </Button>
    </form>
  )
}
