import { tokenLook, tokenName } from '@ladders/board'
import { GAME_LIMITS, type TokenName } from '@ladders/protocol'
import { locale } from '../../language/formats.ts'
import { text } from '../../language/text.ts'

/** A child who cannot read knows a player by their token, so that is their name: `Pink ghost`. */
export function nameOf(token: TokenName): string {
  const [first, ...rest] = tokenName(tokenLook(0, [token]), text)
  return first!.toLocaleUpperCase(locale) + rest.slice(0, GAME_LIMITS.nameLength - 1).join('')
}
