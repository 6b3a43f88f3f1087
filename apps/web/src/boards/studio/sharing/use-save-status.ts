import { useQuery } from '@tanstack/react-query'
import { useEffect, useState } from 'react'
import { queryClient } from '../../../api/queries.tsx'
import { currentPerson } from '../../../browser/stored.ts'
import { fingerprintOf } from '../draft/design.ts'
import type { Draft, History, Save } from '../draft/history.ts'
import type { ListedBoard } from './board-link.tsx'
import { fetchCopy, followServer, type ServerCopy } from './save.ts'

/** How the draft stands to the server. Only the server's own word makes it `saved`. */
export type SaveState =
  | 'never'
  | 'checking'
  | 'unreachable'
  | 'saved'
  | 'changed'
  /** Changed both here and elsewhere. */
  | 'conflict'
  | Exclude<ServerCopy, ListedBoard>

export interface SaveStatus {
  readonly state: SaveState
  /** The person's own board, as the server last gave it. */
  readonly listed: ListedBoard | undefined
  /** Whether the draft has just followed a change made elsewhere. */
  readonly hasFollowed: boolean
  /** Asks the server again, and throws if it cannot be reached. */
  check(): Promise<ServerCopy | undefined>
}

const CHECK_EVERY_MS = 30_000

/** Asks at first, on coming back to the page, and now and then. A draft with no changes follows. */
export function useSaveStatus({ present, saves }: History): SaveStatus {
  const save = saves[present.key]
  const { data, isError, refetch } = useQuery({
    queryKey: keyOf(save),
    queryFn: () => fetchCopy(save!.id),
    enabled: save !== undefined,
    refetchInterval: CHECK_EVERY_MS,
    refetchOnReconnect: true,
  })
  const listed = typeof data === 'object' ? data : undefined
  const state = stateOf(present, save, data, isError)

  const [followed, setFollowed] = useState<object>()
  const isBehind = listed && listed.revision !== save?.revision && state !== 'conflict'
  useEffect(() => {
    if (!isBehind) return
    noteCopy(listed)
    followServer(listed)
    setFollowed(listed.board)
  }, [isBehind, listed])

  const check = async () => (await refetch({ throwOnError: true })).data
  return { state, listed, hasFollowed: followed === present.board, check }
}

/** A save's reply is the server's word too. */
export function noteCopy(listed: ListedBoard): void {
  queryClient.setQueryData(keyOf(listed), listed)
}

/** An answer from before a save, or for someone else, says nothing of the board now. */
function keyOf(save: Omit<Save, 'fingerprint'> | undefined): unknown[] {
  return ['saved board', currentPerson()?.id, save?.id, save?.revision]
}

function stateOf(
  draft: Draft,
  save: Save | undefined,
  copy: ServerCopy | undefined,
  isError: boolean,
): SaveState {
  if (!save) return 'never'
  if (typeof copy === 'string') return copy
  const fingerprint = fingerprintOf(draft)
  if (fingerprint === save.fingerprint) {
    if (isError) return 'unreachable'
    return copy ? 'saved' : 'checking'
  }
  if (!copy || copy.revision === save.revision) return 'changed'
  return fingerprintOf(copy) === fingerprint ? 'saved' : 'conflict'
}
