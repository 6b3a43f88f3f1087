import { type ReactNode, useState } from 'react'
import { useAction } from '../../api/use-action.ts'
import { Button } from '../../design/button.tsx'
import { TextField } from '../../design/field.tsx'

interface NameFormProps {
  label: string
  initial: string
  submit: string
  onSubmit: (name: string) => Promise<unknown>
}

/** Asks for a name. The server judges it, and its reason shows under the field. */
export function NameForm({ label, initial, submit, onSubmit }: NameFormProps): ReactNode {
  const [name, setName] = useState(initial)
  const action = useAction()
  return (
    <form
      className="flex items-start gap-2"
      onSubmit={(event) => {
        event.preventDefault()
        void action.run(() => onSubmit(name.trim()))
      }}
    >
      <TextField
        label={label}
        value={name}
        error={action.error}
        autoComplete="off"
        enterKeyHint="go"
        onChange={({ target }) => setName(target.value)}
        onFocus={({ target }) => target.select()}
        className="grow"
      />
      <Button type="submit" tone="primary" busy={action.busy !== undefined} className="mt-5.5">
        {submit}
      </Button>
    </form>
  )
}
