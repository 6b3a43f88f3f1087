import { CrowdIcon } from '@ladders/board/crowd'
import type { OwnSeat } from '@ladders/protocol/race'
import { Check, Flag } from 'lucide-react'
import type { ReactNode } from 'react'
import { pupilText } from '../../../language/pupil-text.ts'

const { say } = pupilText

const CHIP = 'flex shrink-0 animate-pop items-center gap-1 rounded-full px-2.5 py-1 font-extrabold'

/** Whose screen it is, and how they are doing. `square` and `laps` are those that the board shows. */
export function Score({
  me,
  square,
  laps,
}: { me: OwnSeat } & Pick<OwnSeat, 'square' | 'laps'>): ReactNode {
  return (
    <section
      aria-label={say('pupil.score.title')}
      className="flex min-w-0 items-center gap-1.5 text-sm [grid-area:players] roomy:gap-2.5 roomy:text-lg"
    >
      <CrowdIcon seat={me.seatId} className="size-[2.2em] shrink-0" />
      <p className="flex min-w-0 grow font-display font-semibold leading-tight roomy:text-[1.25em]">
        <bdi translate="no" className="wrap-anywhere -my-0.5 line-clamp-2 py-0.5">
          {me.name}
        </bdi>
      </p>
      <p className="sr-only">{say('pupil.score.square', { square })}</p>
      <p key={`right ${me.right}`} className={`${CHIP} bg-leaf-soft text-leaf`}>
        <Check aria-hidden className="size-[1.15em]" strokeWidth={3.5} />
        {say('pupil.score.right', { right: me.right })}
      </p>
      <p key={`lap ${laps}`} className={`${CHIP} bg-sky-soft text-sky`}>
        <Flag aria-hidden className="size-[1.15em]" strokeWidth={3} />
        {say('pupil.score.lap', { lap: laps + 1 })}
      </p>
    </section>
  )
}
