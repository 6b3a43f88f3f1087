import type { TokenName } from '@ladders/protocol'
import { englishNames } from '@ladders/text/names'
import { stored } from './stored.ts'

/** The name last used on this device. */
export const playerName = stored('name', '')

/** The token last chosen on this device. */
export const ownToken = stored<TokenName | null>('token', null)

/** The build puts the page's language in place of the English. */
const MADE_UP = englishNames.players

type Table = readonly { readonly name: string }[]

/** A friendly name that nobody at a table has, so that nobody has to type before they play. */
export function madeUpName(table: Table = []): string {
  const free = MADE_UP.filter((name) => !table.some((seat) => seat.name === name))
  return free[Math.floor(Math.random() * free.length)]!
}

/** The name to offer someone who is joining. One that they typed is theirs to change. */
export function nameToJoin(table: Table, own: string = ownName()): string {
  const clashes = MADE_UP.includes(own) && table.some(({ name }) => name === own)
  return clashes ? madeUpName(table) : own
}

/** The name last used on this device. The first is made up, and kept. */
export function ownName(): string {
  if (!playerName.read().trim()) playerName.write(madeUpName())
  return playerName.read()
}
