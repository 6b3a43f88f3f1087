import type { ReactNode } from 'react'
import { api } from '../../api/client.ts'
import { usePublicOrigin } from '../../api/public-origin.ts'
import { useAction } from '../../api/use-action.ts'
import { Dialog } from '../../design/dialog.tsx'
import { LinkField } from '../../design/link-field.tsx'
import { Notice } from '../../design/notice.tsx'
import { Switch } from '../../design/switch.tsx'
import { setText } from '../../language/set-text.ts'
import { noteSet, type QuestionSet, setPath } from '../sets.ts'

const { say } = setText

/** Makes and withdraws the one link by which others can read a set's answers. */
export function ShareDialog({
  set,
  onClose,
}: {
  set: QuestionSet
  onClose: () => void
}): ReactNode {
  const { id, shareToken, hidden } = set
  const origin = usePublicOrigin()
  const { run, error } = useAction()

  async function share(shared: boolean): Promise<void> {
    noteSet({ ...set, shareToken: await api.sets.share.mutate({ id, shared }) })
  }

  return (
    <Dialog open onClose={onClose} title={say('share.title')} description={say('share.about')}>
      {hidden && <Notice tone="warning">{say('sets.hiddenNotice')}</Notice>}
      <Switch
        label={say('share.switch')}
        hint={say('share.hint', { shared: shareToken !== null })}
        checked={shareToken !== null}
        disabled={hidden && !shareToken}
        onChange={(shared) => run(() => share(shared))}
      />
      {shareToken && origin && (
        <LinkField label={say('share.link')} link={origin + setPath(shareToken)} />
      )}
      {error && <Notice tone="error">{error}</Notice>}
    </Dialog>
  )
}
