import { CrowdIcon } from '@ladders/board/crowd'
import type { MarkedQuestion, PupilView } from '@ladders/protocol/race'
import { isolate } from '@ladders/text'
import { Check, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { api } from '../../api/client.ts'
import { useAction } from '../../api/use-action.ts'
import { Button, ButtonLink } from '../../design/button.tsx'
import { Notice } from '../../design/notice.tsx'
import { Panel } from '../../design/panel.tsx'
import { locale } from '../../language/formats.ts'
import { pupilText } from '../../language/pupil-text.ts'
import { racePath } from '../links.ts'
import { MessagePage } from './message-page.tsx'
import { unsentAnswerIn, vouchedRace } from './remembered.ts'
import { NotMeButton } from './way-in/someone-else.tsx'

const { say } = pupilText

/** Why a race ended, and how this pupil did. It tells nothing of anyone else. */
export function Results({ view }: { view: PupilView }): ReactNode {
  const { code, me, status, ending, startedAt } = view
  const { right, answered, laps, square, place, missed } = me
  const why = ending ?? status
  const unsent = unsentAnswerIn(code).read()
  const cameLate = unsent?.seatId === me.seatId && unsent.number >= me.rolls
  return (
    <MessagePage
      title={say('pupil.end.title', { why })}
      intro={say('pupil.end.intro', { why, name: isolate(me.name) })}
      picture={<CrowdIcon seat={me.seatId} className="size-24 animate-cheer short:size-14" />}
    >
      {me.rematch && <Rematch code={me.rematch} name={me.name} />}
      {startedAt !== null && (
        <section
          aria-label={say('pupil.end.results')}
          className="card flex flex-col items-center gap-1 p-4 text-center"
        >
          <p className="font-display font-semibold text-3xl text-leaf">
            {say('pupil.end.score', { right, answered })}
          </p>
          <p className="font-bold text-lg">{say('pupil.end.distance', { laps, square })}</p>
          {place !== null && (
            <p className="mt-1 rounded-full bg-sun px-4 py-1 font-display font-semibold text-night text-xl">
              {say('pupil.end.place', { place })}
            </p>
          )}
        </section>
      )}
      {cameLate && (
        <Notice tone="warning">{say('pupil.end.late', { given: isolate(unsent.given) })}</Notice>
      )}
      {missed.length > 0 && (
        <Panel title={say('pupil.end.missed')}>
          <ul className="flex flex-col divide-y-2">
            {missed.map((one, position) => (
              <Missed key={position} {...one} />
            ))}
          </ul>
        </Panel>
      )}
      <div className="flex flex-wrap justify-center gap-3">
        <ButtonLink href="/">{say('pupil.end.another')}</ButtonLink>
        <NotMeButton name={me.name} />
      </div>
    </MessagePage>
  )
}

/** The way into the race on the most missed, with no code or name to type. */
function Rematch({ code, name }: { code: string; name: string }): ReactNode {
  const { run, busy } = useAction()
  async function join(): Promise<void> {
    // That race's page says why it cannot be joined, or asks for another name.
    await api.races.join.mutate({ code, name, language: locale }).catch(() => undefined)
    vouchedRace.write(code)
    location.assign(racePath(code))
  }
  return (
    <div role="status" className="flex flex-col gap-2 text-center">
      <p className="font-bold">{say('pupil.end.rematch')}</p>
      <Button tone="primary" size="large" busy={busy !== undefined} onClick={() => run(join)}>
        {say('pupil.end.joinRematch')}
      </Button>
    </div>
  )
}

function Missed({ question, marking }: MarkedQuestion): ReactNode {
  const { given, answer, explanation } = marking
  return (
    <li className="wrap-anywhere flex flex-col gap-0.5 py-3 first:pt-0 last:pb-0">
      <p
        dir="auto"
        translate="no"
        className="whitespace-pre-line font-extrabold text-lg leading-snug"
      >
        {question.text}
      </p>
      <p className="flex gap-1.5 font-extrabold text-leaf">
        <Check aria-hidden className="mt-0.5 size-5 shrink-0" strokeWidth={3} />
        {say('pupil.end.answer', { answer: isolate(answer) })}
      </p>
      {given && (
        <p className="flex gap-1.5 text-muted">
          <X aria-hidden className="mt-0.5 size-5 shrink-0" strokeWidth={3} />
          {say('pupil.end.given', { given: isolate(given) })}
        </p>
      )}
      {explanation && (
        <p dir="auto" className="whitespace-pre-line">
          {explanation}
        </p>
      )}
    </li>
  )
}
