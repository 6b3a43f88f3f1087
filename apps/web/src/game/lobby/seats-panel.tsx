import { MAX_PLAYERS } from '@ladders/engine'
import type { GameView, Seat } from '@ladders/protocol'
import { Bot, Shuffle, UserRoundPlus } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useAction } from '../../api/use-action.ts'
import { madeUpName, playerName } from '../../browser/player-name.ts'
import { Button } from '../../design/button.tsx'
import { Dialog } from '../../design/dialog.tsx'
import { Notice } from '../../design/notice.tsx'
import { Panel } from '../../design/panel.tsx'
import { useGame } from '../client.ts'
import { NameForm } from './name-form.tsx'
import { SeatRow } from './seat-row.tsx'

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
      Shuffle
    </Button>
  )
  return (
    <Panel title="Players" aside={shuffle}>
      <ol className="divide-y">
        {seats.map(({ id }, index) => (
          <SeatRow key={id} view={view} index={index} action={action} onRename={setNaming} />
        ))}
      </ol>
      <p role="status" className="sr-only">
        In order of play: {seats.map(({ name }) => name).join(', ')}
      </p>
      {room && own.length > 0 && (
        <div className="flex flex-wrap gap-2 *:grow">
          {hosting && (
            <Button
              icon={Bot}
              busy={action.busy === 'bot'}
              onClick={() => action.run(game.addBot, 'bot')}
            >
              Add a bot
            </Button>
          )}
          <Button icon={UserRoundPlus} onClick={() => setNaming('new')}>
            Add a player here
          </Button>
        </div>
      )}
      {action.error && <Notice tone="error">{action.error}</Notice>}
      {naming && (
        <Dialog
          open
          title={naming === 'new' ? 'Add a player here' : 'Change name'}
          description={naming === 'new' && 'You will take turns on this device.'}
          onClose={() => setNaming(undefined)}
        >
          <NameForm
            label="Name"
            initial={naming === 'new' ? madeUpName(seats) : naming.name}
            submit={naming === 'new' ? 'Add' : 'Save'}
            onSubmit={save}
          />
        </Dialog>
      )}
    </Panel>
  )
}
