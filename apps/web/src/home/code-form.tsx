'use client'

import { CODE_LENGTH } from '@ladders/protocol'
import { type ReactNode, useState } from 'react'
import { api } from '../api/client.ts'
import { messageOf, refusalOf } from '../api/errors.ts'
import { useAction } from '../api/use-action.ts'
import { navigate } from '../browser/loading/navigation.ts'
import { opensOffline } from '../browser/loading/offline-copy.ts'
import { movePath, moveTokenIn } from '../classroom/links.ts'
import { Button } from '../design/button.tsx'
import { TextField } from '../design/field.tsx'
import { gamePath, isDeviceCode, racePath, readAddress, seatPath, turnPath } from '../game/links.ts'
import { homeText } from '../language/home-text.ts'
import { text } from '../language/text.ts'

/** Joins a friend's game, or a class race, by its code. A pasted link will do too. */
export function CodeForm(): ReactNode {
  const [typed, setTyped] = useState('')
  const [error, setError] = useState<string>()
  const action = useAction()

  /** Asks first which kind of code it is, so that a pupil loads none of a table's script. */
  async function open(code: string): Promise<void> {
    try {
      await api.races.get.query({ code })
      void navigate(racePath(code))
    } catch (failure) {
      // A wrong code stays here, as does one typed offline. A game's page deals with other trouble.
      const refusal = refusalOf(failure)
      const stays = refusal ? refusal.code === 'game-not-found' : opensOffline()
      if (!stays) return void navigate(gamePath(code))
      setError(messageOf(failure))
      // The action must fail, or it would take the next press for half of a double tap.
      throw failure
    }
  }

  return (
    <form
      className="mt-1 flex items-start gap-2 md:max-w-sm"
      onSubmit={(event) => {
        event.preventDefault()
        const { code, token, turn } = readAddress(typed)
        const moveToken = moveTokenIn(typed)
        if (isDeviceCode(code)) void navigate(gamePath(code))
        else if (code.length !== CODE_LENGTH)
          setError(homeText.say('home.codeLength', { length: CODE_LENGTH }))
        else if (token) void navigate(seatPath(code, token))
        else if (moveToken) void navigate(movePath(code, moveToken))
        else if (turn) void navigate(turnPath(code, Number(turn)))
        else void action.run(() => open(code))
      }}
    >
      <TextField
        label={text.say('start.code')}
        placeholder="BCDF 2345"
        dir="ltr"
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
      <Button type="submit" busy={action.busy !== undefined} className="mt-5.5">
        {homeText.say('home.join')}
      </Button>
    </form>
  )
}
