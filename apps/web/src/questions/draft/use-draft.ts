import { useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react'
import { refusalOf } from '../../api/errors.ts'
import { type QuestionSet, useSet } from '../sets.ts'
import { needsMending } from './rows.ts'
import { type Draft, DraftStore, isSaved } from './store.ts'

/** A saved set by its id or token, a kept draft by its key, or with neither a new set. */
export interface SetAddress {
  readonly id?: string | undefined
  readonly draft?: string | undefined
}

export interface Opened {
  /** Absent until the set has come, and for another person's. */
  readonly store: DraftStore | undefined
  /** As the server has it. */
  readonly set: QuestionSet | undefined
  readonly isGone: boolean
  readonly error: unknown
  retry(): void
}

export function useDraft(store: DraftStore): Draft {
  return useSyncExternalStore(store.subscribe, store.read)
}

const NO_CHANGES = () => () => undefined

/** Opens a set once, and from then on follows other tabs and the server wherever that loses nothing. */
export function useOpened(address: SetAddress): Opened {
  const [store, setStore] = useState(() =>
    address.id
      ? DraftStore.kept(address.id)
      : (DraftStore.kept(address.draft ?? '') ?? DraftStore.blank()),
  )
  const id = useSyncExternalStore(store?.subscribe ?? NO_CHANGES, () =>
    store ? store.read().base?.id : address.id,
  )
  const { data, error, refetch } = useSet(id)
  const isGone = ['set-not-found', 'invalid-input'].includes(refusalOf(error)?.code ?? '')
  const set = isGone ? undefined : data
  if (!store && set?.mine) setStore(DraftStore.of(set))

  useEffect(() => {
    const draft = store?.read()
    if (!set || !draft?.base || !isSaved(draft) || set.revision <= draft.base.revision) return
    store!.take(set, draft.present.rows.filter(needsMending))
  }, [store, set])

  const onSettled = useEffectEvent(async () => {
    const { base, present } = store!.read()
    const fresh = base && (await refetch())
    if (fresh?.isSuccess && store!.read().present === present) store!.take(fresh.data)
  })
  useEffect(() => store?.followTabs(onSettled), [store])

  return { store, set, isGone, error, retry: () => void refetch() }
}
