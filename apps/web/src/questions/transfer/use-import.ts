import { useRef, useState } from 'react'
import { type LazyWorker, useWorker } from '../../browser/loading/workers.ts'
import type { Incoming } from '../../browser/use-incoming.ts'
import { faultText } from '../../language/fault-text.ts'
import { locale } from '../../language/formats.ts'
import { setText } from '../../language/set-text.ts'
import { isBlank, type Row, rowOfEntry } from '../draft/rows.ts'
import { asName } from '../draft/save.ts'
import { type DraftStore, nextKey, type Report } from '../draft/store.ts'
import type { Files } from './files.ts'

const startFiles = () => new Worker(new URL('./files.worker.ts', import.meta.url))

export function useFiles(): LazyWorker<Files> {
  return useWorker<Files>(startFiles)
}

/** A file or paste that held no question at all. */
export interface Unread {
  readonly incoming: Incoming
  readonly reason: string
  readonly sheet?: string | undefined
  readonly sheets?: readonly string[] | undefined
}

export interface Importing {
  readonly isReading: boolean
  readonly unread: Unread | undefined
  /** Adds its rows to the draft as one step. Resolves to whether there were any. */
  read(incoming: Incoming): Promise<boolean>
  /** Puts another sheet of the last workbook in place of the one read. Absent after a reload. */
  readonly readSheet: ((sheet: string) => void) | undefined
  dismiss(): void
}

function cameWith({ firstKey, count }: Report): (row: Row) => boolean {
  return ({ key }) => key >= firstKey && key < firstKey + count
}

export function useImport(store: DraftStore): Importing {
  const files = useFiles()
  const [reading, setReading] = useState(0)
  const [unread, setUnread] = useState<Unread>()
  const last = useRef<{ incoming: Incoming; report?: Report }>(undefined)

  async function read(incoming: Incoming, sheet?: string, replaced?: Report): Promise<boolean> {
    setReading((count) => count + 1)
    const result = await files
      .call(async (work) => work.read(incoming, { sheet, language: locale }))
      .catch(() => undefined)
    setReading((count) => count - 1)
    last.current = { incoming, report: replaced }
    const found = result && (result.ok ? result.value : result.error)
    if (!found?.entries.length) {
      const reason =
        result?.ok === false ? faultText.fault(result.error) : setText.say('import.failed')
      setUnread({ incoming, reason, sheet: found?.sheet, sheets: found?.sheets })
      return false
    }
    const { entries, form, notes, sheets } = found
    const file = typeof incoming === 'string' ? undefined : incoming.name
    const { name, rows } = store.read().present
    const firstKey = nextKey(store.read().present)
    const report = {
      file,
      form,
      notes,
      sheet: found.sheet,
      sheets,
      firstKey,
      count: entries.length,
    }
    const stays = (row: Row) => !isBlank(row) && !(replaced && cameWith(replaced)(row))
    store.edit(() => ({
      name: name || asName(file?.replace(/\.\w+$/, '').replaceAll('_', ' ') ?? ''),
      rows: [
        ...rows.filter(stays),
        ...entries.map((entry, at) => rowOfEntry(entry, firstKey + at)),
      ],
      report,
    }))
    last.current = { incoming, report }
    setUnread(undefined)
    return true
  }

  const { report } = store.read().present
  const { incoming, report: lastReport } = last.current ?? {}
  const isShown = lastReport === report
  return {
    isReading: reading > 0,
    unread,
    read: (given) => read(given),
    readSheet:
      incoming && (unread || isShown)
        ? (sheet) => void read(incoming, sheet, isShown ? report : undefined)
        : undefined,
    dismiss: () => setUnread(undefined),
  }
}
