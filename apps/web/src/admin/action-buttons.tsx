import { type ReactNode, useId, useState } from 'react'
import { queryClient, trpc } from '../api/queries.tsx'
import { useAction } from '../api/use-action.ts'
import { Button, type ButtonLook } from '../design/button.tsx'
import { Dialog } from '../design/dialog.tsx'
import { Notice } from '../design/notice.tsx'

type Act = (fields: FormData) => Promise<unknown>

interface ActionProps extends ButtonLook {
  label: string
  /** What it acts on, for those who cannot see where the button is. */
  on?: string
}

/** Whatever came of an action, the console then reads again what it shows. */
export function refreshing(request: Promise<unknown>): Promise<unknown> {
  return request.finally(() => queryClient.invalidateQueries(trpc.admin.pathFilter()))
}

/** An action that is easily undone, and so is done at once. */
export function ActionButton({
  label,
  on,
  act,
  ...look
}: ActionProps & { act: () => Promise<unknown> }): ReactNode {
  const { run, busy, error } = useAction()
  return (
    <>
      <Button
        size="small"
        aria-label={on && `${label}: ${on}`}
        busy={busy !== undefined}
        onClick={() => run(() => refreshing(act()))}
        {...look}
      >
        {label}
      </Button>
      {error && <Notice tone="error">{error}</Notice>}
    </>
  )
}

interface AskingProps extends ActionProps {
  question: string
  consequence: string
  act: Act
  /** Fields, whose values go to `act`. */
  children?: ReactNode
}

/** An action that says what it will do, and asks first. */
export function AskingButton(props: AskingProps): ReactNode {
  const { label, on, question, consequence, act, children, ...look } = props
  const [open, setOpen] = useState(false)
  return (
    <>
      <Button
        size="small"
        aria-label={on && `${label}: ${on}`}
        onClick={() => setOpen(true)}
        {...look}
      >
        {label}
      </Button>
      <Question {...props} key={String(open)} open={open} onClose={() => setOpen(false)} />
    </>
  )
}

function Question(props: AskingProps & { open: boolean; onClose: () => void }): ReactNode {
  const { label, question, consequence, act, children, open, onClose } = props
  const { run, busy, error } = useAction()
  const form = useId()
  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button tone="danger" type="submit" form={form} busy={busy !== undefined}>
        {label}
      </Button>
    </>
  )
  return (
    <Dialog {...{ open, onClose, footer }} title={question} description={consequence}>
      <form
        id={form}
        className="contents"
        onSubmit={async (event) => {
          event.preventDefault()
          const fields = new FormData(event.currentTarget)
          if (await run(() => refreshing(act(fields)))) onClose()
        }}
      >
        {children}
        {error && <Notice tone="error">{error}</Notice>}
      </form>
    </Dialog>
  )
}
