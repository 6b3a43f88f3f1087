import { isolate } from '@ladders/text'
import { type ReactNode, useMemo, useState } from 'react'
import { Button } from '../design/button.tsx'
import { Notice } from '../design/notice.tsx'
import { setText } from '../language/set-text.ts'
import { nameOf } from './draft/save.ts'
import { isAhead } from './draft/store.ts'
import { useKeptDrafts } from './draft/use-kept-drafts.ts'
import { type Editing, NewSet } from './editor/new-set.tsx'
import { ArithmeticFields } from './picker/arithmetic-fields.tsx'
import { SetChoices } from './picker/set-choices.tsx'
import type { QuestionSource } from './sets.ts'

const { say } = setText

interface QuestionPickerProps {
  /** Nothing shows as picked without one, or for the questions of an earlier game. */
  value: QuestionSource | { readonly game: string } | undefined
  /** Hears only of what the person picks, and again of a set that they have just edited. */
  onChange: (source: QuestionSource) => void
  /** The game runs on this device, which can play its drafts as they stand. */
  onDevice?: boolean
}

/** Where the questions of a game or a race are chosen, or written without leaving the page. */
export function QuestionPicker({ value, onChange, onDevice }: QuestionPickerProps): ReactNode {
  const [editing, setEditing] = useState<Editing>()
  const picked = value && 'set' in value ? value.set : undefined
  const drafts = useKeptDrafts(editing !== undefined)
  const ahead = useMemo(() => (onDevice ? [] : drafts.filter(isAhead)), [drafts, onDevice])
  const unsaved = ahead.find(({ base }) => !base)
  const ofPicked = ahead.find(({ base }) => picked && base?.id === picked)
  return (
    <div className="flex min-w-0 flex-col gap-3">
      <ArithmeticFields
        value={value && 'arithmetic' in value ? value.arithmetic : undefined}
        onChange={(arithmetic) => onChange({ arithmetic })}
      />
      <p className="-mb-2 font-bold text-sm">{say('picker.own')}</p>
      <SetChoices
        picked={picked}
        drafts={onDevice ? drafts : undefined}
        onPick={(set) => onChange({ set })}
        onEdit={(id) => setEditing({ id })}
      />
      {ofPicked && <Notice>{say('picker.behind', { saved: ofPicked.isSaved })}</Notice>}
      {unsaved && (
        <Notice
          action={
            <Button size="small" onClick={() => setEditing({ draft: unsaved.key })}>
              {say('picker.resume')}
            </Button>
          }
        >
          {say('picker.unsaved', {
            name: isolate(nameOf(unsaved.present) || say('sets.untitled')),
          })}
        </Notice>
      )}
      <NewSet
        purpose={onDevice ? 'device' : 'use'}
        editing={editing}
        onEditing={setEditing}
        onSaved={({ id }) => {
          setEditing(undefined)
          onChange({ set: id })
        }}
      />
    </div>
  )
}
