import { prepareChances } from '@ladders/analysis'
import { type GameState, makeRules, parseBoard, unwrap } from '@ladders/engine'
import type { GameInfo } from '@ladders/protocol'
import { expose } from 'comlink'

/** Each seat's chance to win in each of some states. */
export interface ChanceFigures {
  readonly chances: readonly (readonly number[])[]
  /** None of them was simulated. */
  readonly exact: boolean
}

let game: { key: string; prepared: ReturnType<typeof prepareChances> } | undefined

/** Gives `null` where the solvers cannot say. The heavy work is done once for each set-up. */
export function chancesOf(
  { board, rules, setupKey }: Pick<GameInfo, 'board' | 'rules' | 'setupKey'>,
  states: readonly GameState[],
): ChanceFigures | null {
  const players = states[0]!.squares.length
  const key = `${setupKey} ${players}`
  if (game?.key !== key) {
    game = {
      key,
      prepared: prepareChances(unwrap(parseBoard(board)), makeRules(rules), { players }),
    }
  }
  if (!game.prepared.ok) return null
  const chances: (readonly number[])[] = []
  let exact = true
  for (const state of states) {
    const figure = game.prepared.value(state)
    if (!figure.ok) return null
    chances.push(figure.value.bySeat)
    exact &&= figure.value.simulated === null
  }
  return { chances, exact }
}

expose(chancesOf)
