import { DEFAULT_ACCURACY, type LengthDistribution } from '@ladders/analysis'
import type { BoardJson, HouseRules } from '@ladders/engine'
import { useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { lazyWorker } from '../browser/loading/workers.ts'
import { LoadingState } from '../design/loading-state.tsx'
import { Notice } from '../design/notice.tsx'
import { percent } from '../language/formats.ts'
import type { lengthOf } from './length.worker.ts'
import { counted } from './words.tsx'

const worker = lazyWorker<typeof lengthOf>(
  () => new Worker(new URL('./length.worker.ts', import.meta.url)),
)

interface ExpectedLengthProps {
  board: BoardJson
  rules: HouseRules
  players: number
  children: (length: LengthDistribution) => ReactNode
}

/** Works out in this browser how long such games should take, and says how it did. */
export function ExpectedLength({
  board,
  rules,
  players,
  children,
}: ExpectedLengthProps): ReactNode {
  const { data, error } = useQuery({
    queryKey: ['length', board, rules, players],
    queryFn: () => worker.call<ReturnType<typeof lengthOf>>((work) => work(board, rules, players)),
    staleTime: 'static',
  })
  if (!data && !error) return <LoadingState label="Working out the odds" />
  if (!data?.ok) return <Notice>{(data?.error ?? error)?.message}</Notice>
  const { simulated } = data.value
  return (
    <>
      {children(data.value)}
      <p className="text-muted text-sm">
        {simulated
          ? `These rules have no exact solution, so the expected lengths come from ${counted(simulated.games, 'simulated game')}.`
          : 'The expected lengths are exact.'}
        {rules.choose &&
          ' They are for best play. Each lesser choice draws a game out, so a long one says nothing of the dice.'}
        {rules.ask && ` They take ${percent(DEFAULT_ACCURACY, 0)} of answers to be right.`}
      </p>
    </>
  )
}

/** The share of games of each length, without the tail that is too thin to see. */
export function visibleShares({ probabilities, p99 }: LengthDistribution, upTo = 0): number[] {
  return Array.from(
    { length: Math.ceil(Math.max(p99 * 1.15, upTo * 1.1)) },
    (_, rolls) => probabilities[rolls] ?? 0,
  )
}
