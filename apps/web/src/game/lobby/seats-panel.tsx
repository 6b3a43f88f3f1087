import { MAX_PLAYERS } from '@ladders/engine'
import type { GameView, Seat } from '@ladders/protocol'
import { isolate } from '@ladders/text'
import { Bot, Shuffle, UserRoundPlus } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useAction } from '../../api/use-action.ts'
import { madeUpName, playerName } from '../../browser/player-name.ts'
import { Button } from '../../design/button.tsx'
import { Dialog } from '../../design/dialog.tsx'
import { Notice } from '../../design/notice.tsx'
import { Panel } from '../../design/panel.tsx'
import { lobbyText } from '../../language/lobby-text.ts'
import { playText } from '../../language/play-text.ts'
import { useGame } from '../client.ts'
import { NameForm } from './name-form.tsx'
import { SeatRow } from './seat-row.tsx'

const { say } = lobbyText

/** Who is playing, in the order of play. */
export function SeatsPanel({ view }: { view: GameView }): ReactNode {
  const game = useGame()
  const { seats, hosting } = view
  const [naming, setNaming] = useState<Seat | 'new'>()
  const action = useAction()
  const own = seats.filter(({ mine }) => mine)
  const room = seats.length < MAX_PLAYERS

  async function save(name: string): Promise<void> {
    if (naming === 'new') await game.join(name)
    else if (naming) {
      await game.rename(naming.id, name)
      if (naming.host || own.length === 1) playerName.write(name)
    }
    setNaming(undefined)
  }

  const shuffle = hosting && seats.length > 1 && (
    <Button size="small" icon={Shuffle} onClick={() => action.run(() => game.arrange('shuffle'))}>
      {say('lobby.shuffle')}
    </Button>
  )
  return (
    <Panel title={playText.say('play.players')} aside={shuffle}>
      <ol className="divide-y">
        {seats.map(({ id }, index) => (
          <SeatRow key={id} view={view} index={index} action={action} onRename={setNaming} />
        ))}
      </ol>
      <p role="status" className="sr-only">
        {say('lobby.order', { names: seats.map(({ name }) => isolate(name)) })}
      </p>
      {room && own.length > 0 && (
        <div className="flex flex-wrap gap-2 *:grow">
          {hosting && (
            <Button
              icon={Bot}
              busy={action.busy === 'bot'}
              onClick={() => action.run(game.addBot, 'bot')}
            >
              {say('lobby.addBot')}
            </Button>
          )}
          <Button icon={UserRoundPlus} onClick={() => setNaming('new')}>
            {say('lobby.addPlayer')}
          </Button>
        </div>
      )}
      {action.error && <Notice tone="error">{action.error}</Notice>}
      {naming && (
        <Dialog
          open
          title={naming === 'new' ? say('lobby.addPlayer') : say('lobby.changeName')}
          description={naming === 'new' && say('lobby.addPlayerMeans')}
          onClose={() => setNaming(undefined)}
        >
          <NameForm
            label={say('lobby.name')}
            initial={naming === 'new' ? madeUpName(seats) : naming.name}
            submit={naming === 'new' ? say('lobby.add') : say('lobby.save')}
            onSubmit={save}
          />
        </Dialog>
      )}
    </Panel>
  )
}
