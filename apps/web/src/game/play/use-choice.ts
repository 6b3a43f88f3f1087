import { useEffect, useState } from 'react'
import { loadScript } from '../../browser/loading/scripts.ts'
import { useDelay } from '../../browser/use-delay.ts'
import type { Pondering } from '../choices/choice-buttons.tsx'
import type { ChoiceParts, partsOf, TableChoice } from '../choices/open-choice.tsx'
import { useGame } from '../client.ts'

/** How long a roll that can move nothing is shown. */
const IDLE_ROLL_MS = 900

type Moment = Pick<TableChoice, 'view' | 'context' | 'mine' | 'picked'> & {
  /** The open choice may be shown. */
  readonly deciding: boolean
}

/** What an open choice puts on screen. Its code loads only in a game that has choices. */
export function useChoice({ deciding, ...moment }: Moment): ChoiceParts | undefined {
  const game = useGame()
  const { rules, state, turns } = moment.view
  const [code, setCode] = useState<{ partsOf: typeof partsOf }>()
  const [pondering, setPondering] = useState<Pondering & { index: number }>()
  useEffect(() => {
    if (rules.choose)
      void loadScript(
        () => import(/* webpackChunkName: 'choices' */ '../choices/open-choice.tsx'),
      ).then(setCode)
  }, [rules.choose])

  const index = turns.length
  const decision = deciding && state?.decision?.kind === 'choice' ? state.decision : undefined
  const parts =
    decision &&
    code?.partsOf({
      ...moment,
      ...(pondering?.index === index && pondering),
      decision,
      onPonder: (change) =>
        // A hint may come after its choice has been made.
        setPondering((now) =>
          now && now.index > index ? now : { ...(now?.index === index && now), ...change, index },
        ),
      onPick: (step) => game.choose(index, step),
    })
  const idle = parts?.idleStep !== undefined && moment.mine && moment.picked === null
  useDelay(idle ? index : null, IDLE_ROLL_MS, () => game.choose(index, parts!.idleStep!))
  return parts
}
