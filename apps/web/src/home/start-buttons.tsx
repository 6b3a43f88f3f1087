'use client'

import { Bot, UsersRound } from 'lucide-react'
import type { ReactNode } from 'react'
import { useAction } from '../api/use-action.ts'
import { Button } from '../design/button.tsx'
import { Notice } from '../design/notice.tsx'
import { NameLine } from './name-line.tsx'
import { startGame } from './start-game.ts'

/** One tap to a game. */
export function StartButtons(): ReactNode {
  const { run, busy, error } = useAction()
  const start = (opponent: 'bot' | 'friends') => () => run(() => startGame(opponent), opponent)
  return (
    <div className="flex flex-col gap-4 md:max-w-sm">
      <Button tone="sun" size="large" icon={Bot} busy={busy === 'bot'} onClick={start('bot')}>
        Play a bot
      </Button>
      <Button
        tone="primary"
        size="large"
        icon={UsersRound}
        busy={busy === 'friends'}
        onClick={start('friends')}
      >
        Play with friends
      </Button>
      <NameLine />
      {error && <Notice tone="error">{error}</Notice>}
    </div>
  )
}
