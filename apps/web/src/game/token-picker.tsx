import { tokenLook, tokenName } from '@ladders/board'
import { TokenIcon, TokenShapes } from '@ladders/board/react'
import { TOKENS, type TokenName } from '@ladders/protocol'
import type { ReactNode } from 'react'
import { Radio, RadioGroup } from '../design/radio.tsx'
import { lobbyText } from '../language/lobby-text.ts'
import { text } from '../language/text.ts'

interface TokenPickerProps {
  value: TokenName | null
  /** Those of other players. */
  taken?: readonly TokenName[]
  label?: string
  onChange: (token: TokenName) => void
}

/** Every token as a picture, so that choosing needs no reading. */
export function TokenPicker({
  value,
  taken = [],
  label = lobbyText.say('lobby.token'),
  onChange,
}: TokenPickerProps): ReactNode {
  return (
    <TokenShapes value={TOKENS}>
      <RadioGroup aria-label={label} className="grid grid-cols-5 gap-1">
        {TOKENS.map((token, index) => (
          <Radio
            key={token}
            checked={token === value}
            disabled={token !== value && taken.includes(token)}
            onChoose={() => onChange(token)}
            className="rounded-2xl border-3 border-transparent p-0.5 data-checked:border-sun-deep data-checked:bg-sun-soft data-disabled:grayscale"
          >
            <TokenIcon seat={index} className="mx-auto aspect-square size-full max-w-20" />
            <span className="sr-only">{tokenName(tokenLook(index, TOKENS), text)}</span>
          </Radio>
        ))}
      </RadioGroup>
    </TokenShapes>
  )
}
