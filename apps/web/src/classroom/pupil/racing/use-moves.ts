import type { FollowedRace } from '@ladders/client/race'
import type { OwnSeat, PupilView } from '@ladders/protocol/race'
import { useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react'
import { messageOf, refusalOf } from '../../../api/errors.ts'
import { useReloadHold } from '../../../browser/loading/build.ts'
import { onStoredChange, useIsStorageFailing } from '../../../browser/stored.ts'
import type { LiveRace } from '../../race-subscription.ts'
import { type UnsentAnswer, unsentAnswerIn } from '../remembered.ts'

/** Refusals of a move that crossed with news which the screen shows anyway. */
const TOLD_BY_THE_VIEW = ['race-paused', 'game-over', 'not-seated']

/** A roll, or with a `step` a choice, that this page has asked for. */
interface Asked {
  readonly number: number
  readonly step?: number
}

/** What a pupil can do, and what is on its way. Each names its roll, so a repeat does nothing more. */
export interface Moves {
  readonly rolling: boolean
  readonly picked: number | null
  /** The answer that waits to be marked. */
  readonly given: string | null
  /** Why the last move was refused. */
  readonly error: string | undefined
  roll(): void
  choose(step: number): void
  answer(given: string): void
}

/**
 * Sends each move until the seat shows it. An answer is in the browser's storage before it is sent,
 * so it outlasts a reload, and every tab knows of it.
 */
export function useMoves({ code, me }: PupilView, { follower, live }: LiveRace): Moves {
  const [wanted, setAsked] = useState<Asked>()
  const [refused, setRefused] = useState<{ version: number; error: string }>()
  const store = unsentAnswerIn(code)
  const kept = useSyncExternalStore(onStoredChange, () => JSON.stringify(store.read()))
  const unsent: UnsentAnswer | null = JSON.parse(kept)

  const asked = wanted && isAwaited(wanted, me) ? wanted : undefined
  const given = answersOpenQuestion(unsent, me) ? unsent!.given : null
  // After a restore from a backup, that roll may come again.
  if (wanted && !asked) setAsked(undefined)
  useReloadHold(useIsStorageFailing() && given !== null)

  const forget = useEffectEvent(() => store.write(null))
  // Another tab may have answered a question that this one has not heard of yet.
  const isSpent = unsent !== null && (unsent.seatId !== me.seatId || unsent.number < me.rolls)
  useEffect(() => {
    if (isSpent) forget()
  }, [isSpent])

  const send = useEffectEvent(async (through: FollowedRace) => {
    // It plays the roll at hand in its own view, which may be ahead of this rendering.
    const own = through.view?.role === 'pupil' ? through.view.me : undefined
    if (own?.seatId !== me.seatId || own.rolls !== me.rolls) return
    if (given !== null) return through.answer(given)
    return asked?.step === undefined ? through.roll() : through.choose(asked.step)
  })
  const giveUp = useEffectEvent((error: unknown) => {
    const refusal = refusalOf(error)
    // The socket was given up, and the next one sends the move again.
    if (!refusal || refusal.code === 'not-signed-in') return
    setAsked(undefined)
    // An answer stays, so that the next screen can say that it was not counted.
    if (TOLD_BY_THE_VIEW.includes(refusal.code)) return
    if (given !== null) forget()
    setRefused({ version: me.version, error: messageOf(error) })
  })
  const move = given !== null ? kept : asked
  useEffect(() => {
    if (!move || !follower || !live) return
    let isWanted = true
    send(follower).catch((error) => isWanted && giveUp(error))
    return () => {
      isWanted = false
    }
  }, [move, follower, live])

  function ask(next: Asked): void {
    setRefused(undefined)
    if (!asked) setAsked(next)
  }

  return {
    rolling: asked !== undefined && asked.step === undefined,
    picked: asked?.step ?? null,
    given,
    error: refused?.version === me.version ? refused.error : undefined,
    roll: () => ask({ number: me.rolls }),
    choose: (step) => ask({ number: me.rolls, step }),
    answer(answer) {
      setRefused(undefined)
      if (answersOpenQuestion(store.read(), me)) return
      store.write({ seatId: me.seatId, number: me.rolls, given: answer })
    },
  }
}

function isAwaited({ number, step }: Asked, { rolls, open }: OwnSeat): boolean {
  return number === rolls && (step === undefined ? open === null : open?.kind === 'choice')
}

function answersOpenQuestion(unsent: UnsentAnswer | null, me: OwnSeat): boolean {
  return unsent?.seatId === me.seatId && unsent.number === me.rolls && me.open?.kind === 'question'
}
