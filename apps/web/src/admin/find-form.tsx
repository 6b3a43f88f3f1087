import { Search } from 'lucide-react'
import type { ReactNode } from 'react'
import { pushAddress, useQueryFields } from '../browser/address.ts'
import { Button } from '../design/button.tsx'
import { TextField } from '../design/field.tsx'
import { withQuery } from './links.tsx'

/** One field of the page's address, and a way to set it that keeps the others. */
export function useAddressField(field: string): [value: string, set: (value: string) => void] {
  const address = useQueryFields()
  const set = (value: string) =>
    void pushAddress(
      withQuery(location.pathname, { ...Object.fromEntries(address), [field]: value }),
    )
  return [address.get(field) ?? '', set]
}

/** A search box whose text lives in one field of the address. */
export function FindForm({ field, label }: { field: string; label: string }): ReactNode {
  const [value, set] = useAddressField(field)
  // One of this page's own links stands for what it looks up.
  const wanted = (text: string) =>
    new URLSearchParams(/\/admin\/\w+\?(\S+)/.exec(text)?.[1]).get(field) ?? text
  return (
    <form
      className="flex w-full max-w-xl items-end gap-2"
      action={(fields) => set(wanted(String(fields.get(field)).trim()))}
    >
      <TextField
        key={value}
        label={label}
        name={field}
        defaultValue={value}
        autoComplete="off"
        className="grow"
      />
      <Button type="submit" icon={Search}>
        Find
      </Button>
    </form>
  )
}
