import { Play, UsersRound } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'
import { useAction } from '../../api/use-action.ts'
import { Button } from '../../design/button.tsx'
import { Notice } from '../../design/notice.tsx'
import { startGame } from '../../game/online/start-game.ts'
import type { ListedBoard } from '../studio/sharing/board-link.tsx'

type PlayButtonProps = ComponentProps<typeof Button> & {
  listed: ListedBoard
  opponent: 'bot' | 'friends'
}

/** One tap from a board to a game on it, under the rules that it was saved with. */
export function PlayButton({ listed, opponent, ...props }: PlayButtonProps): ReactNode {
  const { run, busy, error } = useAction()
  const board = listed.builtIn ? listed.board : { id: listed.id }
  const onDevice = { board: listed.board, rules: listed.rules }
  return (
    <>
      <Button
        tone={opponent === 'bot' ? 'sun' : 'primary'}
        icon={opponent === 'bot' ? Play : UsersRound}
        busy={busy !== undefined}
        disabled={listed.hidden}
        onClick={() =>
          run(() => startGame(opponent, { board, asks: listed.rules.ask !== undefined, onDevice }))
        }
        {...props}
      />
      {error && <Notice tone="error">{error}</Notice>}
    </>
  )
}
