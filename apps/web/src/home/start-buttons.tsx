'use client'

import { Baby, Brain, Dices, Pencil, UsersRound } from 'lucide-react'
import { type ReactNode, useEffect } from 'react'
import { useAction } from '../api/use-action.ts'
import { ownName, playerName } from '../browser/player-name.ts'
import { useStored } from '../browser/stored.ts'
import { Button, ButtonLink } from '../design/button.tsx'
import { Notice } from '../design/notice.tsx'
import { startGame } from '../game/online/start-game.ts'
import { homeText } from '../language/home-text.ts'
import { text } from '../language/text.ts'

const BOT_GAMES = [
  { kind: 'luck', icon: Dices, setup: {} },
  {
    kind: 'skill',
    icon: Brain,
    setup: { rules: text.presets.find(({ id }) => id === 'skill')!.rules },
  },
]

const HALF = 'gap-2! px-2.5! text-start text-lg! leading-[1.1]!'

/** The name that others will see. It is filled in already, so it never stands in the way. */
function NameLine(): ReactNode {
  const name = useStored(playerName)
  useEffect(() => void ownName(), [])
  return (
    <label className="-my-1 flex cursor-text items-center gap-1 text-muted">
      <span className="shrink-0">{homeText.say('home.name')}</span>
      <input
        dir="auto"
        value={name ?? ''}
        // For browsers that have no `field-sizing`.
        size={name?.length || 1}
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

/** One tap to a game. */
export function StartButtons(): ReactNode {
  const { run, busy, error } = useAction()
  return (
    <div className="flex flex-col gap-4 md:max-w-sm">
      <div className="grid grid-cols-2 gap-x-2.5 gap-y-4 short:sm:max-md:grid-cols-4">
        {BOT_GAMES.map(({ kind, icon, setup }) => (
          <Button
            key={kind}
            tone="sun"
            size="large"
            icon={icon}
            className="flex-wrap content-center gap-x-1! gap-y-0! px-1! text-sm!"
            busy={busy === kind}
            onClick={() => run(() => startGame('bot', setup), kind)}
          >
            <span className="order-first basis-full text-xl leading-tight">
              {text.say('start.bot')}
            </span>{' '}
            {text.say('start.kind', { kind })}
          </Button>
        ))}
        <Button
          tone="primary"
          size="large"
          className={HALF}
          icon={UsersRound}
          busy={busy === 'friends'}
          onClick={() => run(() => startGame('friends'), 'friends')}
        >
          {homeText.say('home.friends')}
        </Button>
        <ButtonLink
          href="/children"
          size="large"
          icon={Baby}
          className={`${HALF} border-sky! bg-sky-soft! [--lip:var(--color-sky)] *:size-8 *:text-sky`}
        >
          {homeText.say('home.children')}
        </ButtonLink>
      </div>
      <NameLine />
      {error && <Notice tone="error">{error}</Notice>}
    </div>
  )
}
