import type { Person } from '@ladders/api/admin'
import Link from 'next/link'
import type { ComponentProps, ReactNode } from 'react'
import { readAddress, spacedCode } from '../game/links.ts'

/** A path with those of some fields that have a value. */
export function withQuery(path: string, fields: Record<string, unknown>): string {
  const given = Object.entries(fields).filter(([, value]) => (value ?? '') !== '')
  const query = new URLSearchParams(given.map(([key, value]) => [key, String(value)])).toString()
  return query ? `${path}?${query}` : path
}

/** Shows a game just after its `turn`th roll, or else as it now stands. */
export function reviewPath(code: string, turn?: number | null): string {
  return withQuery('/admin/game', { code, turn })
}

/** The roll that a player's link or the console's names. */
export function turnIn(link: string): number | null {
  const { turn } = readAddress(link)
  return turn === undefined ? null : Number(turn)
}

export function TextLink(props: ComponentProps<typeof Link>): ReactNode {
  return <Link prefetch={false} className="link" {...props} />
}

export function GameLink({ code }: { code: string }): ReactNode {
  return <TextLink href={reviewPath(code)}>{spacedCode(code)}</TextLink>
}

export function personWords({ id, email }: Person): string {
  return email ?? `Guest ${id.slice(0, 10)}`
}

export function PersonLink({ person }: { person: Person }): ReactNode {
  return (
    <TextLink href={withQuery('/admin/people', { who: person.id })} className="link break-all">
      {personWords(person)}
    </TextLink>
  )
}
