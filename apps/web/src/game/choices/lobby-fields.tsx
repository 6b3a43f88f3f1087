import { BOT_LEVELS, type BotLevel, type Seat } from '@ladders/protocol'
import { isolate } from '@ladders/text'
import type { ReactNode } from 'react'
import type { Action } from '../../api/use-action.ts'
import { Segmented } from '../../design/segmented.tsx'
import { Switch } from '../../design/switch.tsx'
import { choiceText } from '../../language/choice-text.ts'
import { text } from '../../language/text.ts'
import { useGame } from '../client.ts'

const { say } = choiceText
const LEVELS = BOT_LEVELS.map((level) => ({
  value: level,
  label: text.say('bot.level', { level }),
}))

interface BotLevelFieldProps {
  seat: Seat
  hosting: boolean
  action: Action
}

/** How well a bot chooses: for the host to set, and for the others to read. */
export function BotLevelField({ seat, hosting, action }: BotLevelFieldProps): ReactNode {
  const game = useGame()
  const level = seat.level!
  const change = (next: BotLevel) => action.run(() => game.setBotLevel(seat.id, next))
  return (
    <div className="flex basis-full flex-col gap-1 pt-1 pb-1.5">
      {hosting && (
        <Segmented
          hideLabel
          label={say('bot.levelOf', { name: isolate(seat.name) })}
          value={level}
          options={LEVELS}
          onChange={change}
        />
      )}
      <p className="text-muted text-sm leading-snug">{say('bot.plays', { level })}</p>
    </div>
  )
}

export function HintsSwitch(props: { checked: boolean; onChange(on: boolean): void }): ReactNode {
  return <Switch label={say('hint.option')} hint={say('hint.optionMeans')} {...props} />
}
