'use client'

import { TokenIcon, TokenShapes } from '@ladders/board/react'
import { MAX_PLAYERS } from '@ladders/engine'
import { type GameListing, TOKENS, type TokenName } from '@ladders/protocol'
import { clsx } from 'clsx'
import { ArrowLeft, Bot, Check, History, Play } from 'lucide-react'
import { type ReactNode, useEffect, useState, useSyncExternalStore } from 'react'
import { type Action, useAction } from '../api/use-action.ts'
import { ownToken } from '../browser/player-name.ts'
import { ignoreSecondTap } from '../browser/second-tap.ts'
import { onStoredChange } from '../browser/stored.ts'
import { Button, ButtonLink, IconButton } from '../design/button.tsx'
import { Notice } from '../design/notice.tsx'
import { LanguageButton } from '../design/shell/language-button.tsx'
import { Logo } from '../design/shell/logo.tsx'
import { speak } from '../game/counting/voice.ts'
import { nameOf } from '../game/device/child-name.ts'
import { gamePath } from '../game/links.ts'
import { MuteButton } from '../game/play/mute-button.tsx'
import { TokenPicker } from '../game/token-picker.tsx'
import { WhenReady } from '../home/when-ready.tsx'
import { childrenText } from '../language/children-text.ts'
import { findUnfinished, startJuniorGame } from './junior-game.ts'

const { say } = childrenText

/** The way in for a child who cannot read. It has no tab bar, which would only lead them astray. */
export function ChildrenPage(): ReactNode {
  const token = useSyncExternalStore(onStoredChange, ownToken.read, () => null) ?? TOKENS[0]
  const [isTogether, setTogether] = useState(false)
  const action = useAction()
  function show(together: boolean): void {
    ignoreSecondTap()
    setTogether(together)
  }
  return (
    <main className="mx-auto flex max-w-xl flex-col gap-3 px-3 pt-1 pb-4 short:max-w-4xl short:gap-1 roomy:gap-6 roomy:pt-8">
      <div className="flex items-center justify-between gap-2">
        {isTogether ? (
          <IconButton icon={ArrowLeft} label={say('children.back')} onClick={() => show(false)} />
        ) : (
          <Logo compact />
        )}
        <h1 className="text-center text-2xl leading-tight roomy:text-4xl">
          {isTogether ? say('children.pickEach') : say('children.pick')}
        </h1>
        <div className="flex">
          <LanguageButton />
          <MuteButton />
        </div>
      </div>
      <WhenReady>
        <div className="grid items-center gap-4 short:grid-cols-2 roomy:gap-6">
          {isTogether ? (
            <Together first={token} action={action} />
          ) : (
            <Ways token={token} action={action} onTogether={() => show(true)} />
          )}
        </div>
      </WhenReady>
      {action.error && <Notice tone="error">{action.error}</Notice>}
      <CarryOn />
      <p className="mt-2 text-center text-muted text-sm leading-snug">{say('children.about')}</p>
    </main>
  )
}

interface WaysProps {
  token: TokenName
  action: Action
  onTogether: () => void
}

/** The child's token, and a picture of it with each kind of company. */
function Ways({ token, action: { run, busy }, onTogether }: WaysProps): ReactNode {
  const others = TOKENS.filter((other) => other !== token)
  const start = (way: string) => run(() => startJuniorGame([token], way === 'bot'), way)
  const ways = [
    { way: 'alone', tokens: [token], onClick: () => start('alone') },
    { way: 'bot', tokens: [token], onClick: () => start('bot') },
    { way: 'together', tokens: [token, ...others.slice(0, 2)], onClick: onTogether },
  ] as const
  return (
    <>
      <div className="card p-1.5">
        <TokenPicker
          value={token}
          onChange={(picked) => {
            ownToken.write(picked)
            void speak(nameOf(picked))
          }}
        />
      </div>
      <div className="flex flex-col gap-3.5 short:gap-3">
        {ways.map(({ way, tokens, onClick }) => (
          <Button
            key={way}
            tone="sun"
            size="large"
            className={ROW}
            busy={busy === way}
            onClick={onClick}
          >
            <span className={PICTURE}>
              <Tokens tokens={tokens} />
              {way === 'bot' && (
                <Bot aria-hidden className="size-14 fill-white" strokeWidth={1.8} />
              )}
            </span>
            <span className="min-w-0 grow text-start">{say(`children.${way}`)}</span>
          </Button>
        ))}
      </div>
    </>
  )
}

const ROW = 'min-h-18! gap-2! px-3! roomy:min-h-22! roomy:text-3xl!'
const PICTURE = 'flex w-32 shrink-0 items-center justify-center roomy:w-56'

function Tokens({ tokens }: { tokens: readonly TokenName[] }): ReactNode {
  return (
    <TokenShapes value={tokens}>
      {tokens.map((token, seat) => (
        <TokenIcon key={token} seat={seat} className="size-14 min-w-0 animate-pop" />
      ))}
    </TokenShapes>
  )
}

/** Each child taps a token. They play in that order. */
function Together({ first, action }: { first: TokenName; action: Action }): ReactNode {
  const [tokens, setTokens] = useState<readonly TokenName[]>([first])
  function toggle(token: TokenName): void {
    ignoreSecondTap()
    const joins = !tokens.includes(token)
    setTokens(joins ? [...tokens, token] : tokens.filter((other) => other !== token))
    if (joins) void speak(nameOf(token))
  }
  return (
    <>
      <div className="card grid grid-cols-5 gap-1 p-1.5">
        <TokenShapes value={TOKENS}>
          {TOKENS.map((token, index) => {
            const isIn = tokens.includes(token)
            return (
              <button
                key={token}
                type="button"
                aria-label={nameOf(token)}
                aria-pressed={isIn}
                disabled={!isIn && tokens.length === MAX_PLAYERS}
                onClick={() => toggle(token)}
                className="relative rounded-2xl border-3 border-transparent p-0.5 disabled:opacity-40 aria-pressed:border-sun-deep aria-pressed:bg-sun-soft"
              >
                <TokenIcon seat={index} className="aspect-square size-full" />
                {isIn && (
                  <Check
                    aria-hidden
                    strokeWidth={4}
                    className="absolute -end-1.5 -top-1.5 size-5 rounded-full bg-leaf p-0.5 text-on-leaf"
                  />
                )}
              </button>
            )
          })}
        </TokenShapes>
      </div>
      <div className="flex flex-col gap-4">
        <div className="flex h-14 items-center justify-center">
          <Tokens tokens={tokens} />
          {tokens.length < 2 && (
            <span className="size-12 rounded-full border-3 border-edge border-dashed" />
          )}
        </div>
        <Button
          tone="sun"
          size="large"
          icon={Play}
          aria-label={say('children.play')}
          disabled={tokens.length < 2}
          busy={action.busy !== undefined}
          onClick={() => action.run(() => startJuniorGame(tokens))}
          className="min-h-24 text-5xl! [&_svg]:fill-current"
        />
      </div>
    </>
  )
}

/** A stray tap can leave a game, and a child cannot find it again in My games. */
function CarryOn(): ReactNode {
  const [game, setGame] = useState<GameListing>()
  useEffect(() => {
    // Storage that fails is reported when a game is started.
    const look = () => void findUnfinished().then(setGame, () => undefined)
    look()
    addEventListener('pageshow', look)
    return () => removeEventListener('pageshow', look)
  }, [])
  return (
    game && (
      <ButtonLink
        href={gamePath(game.code)}
        tone="primary"
        size="large"
        className={clsx(ROW, 'short:mt-3')}
      >
        <span className={PICTURE}>
          <Tokens tokens={game.seats.map(({ token }) => token)} />
        </span>
        <span className="min-w-0 grow text-start">{say('children.carryOn')}</span>
        <History aria-hidden className="size-8 shrink-0" />
      </ButtonLink>
    )
  )
}
