import { hasEnded } from '@ladders/protocol'
import type { OnlookerView } from '@ladders/protocol/race'
import { isolate } from '@ladders/text'
import { type ReactNode, useState } from 'react'
import { api } from '../../../api/client.ts'
import { useAction } from '../../../api/use-action.ts'
import { currentPerson } from '../../../browser/stored.ts'
import { Button } from '../../../design/button.tsx'
import { TextField } from '../../../design/field.tsx'
import { Notice } from '../../../design/notice.tsx'
import { locale } from '../../../language/formats.ts'
import { pupilText } from '../../../language/pupil-text.ts'
import type { LiveRace } from '../../race-subscription.ts'
import { MessagePage } from '../message-page.tsx'
import { RaceBar } from '../race-bar.tsx'
import { RaceBoard } from '../race-board.tsx'
import { knownNameIn, unsentAnswerIn, vouchedRace } from '../remembered.ts'
import { MoveLink } from './seat-claim.tsx'
import { NotMeButton } from './someone-else.tsx'

const { say } = pupilText

interface WayInProps extends LiveRace {
  view: OnlookerView
}

/** For someone with no seat: how to get one, or why they cannot. They can always watch. */
export function WayIn(race: WayInProps): ReactNode {
  const { view, live } = race
  const [watching, setWatching] = useState(false)
  // It is kept here, so that a lock that comes and goes does not rub it out.
  const [name, setName] = useState('')
  // Someone who has lost a seat reads why, before they are offered another.
  const [toldOf, setToldOf] = useState<OnlookerView['departure']>(null)
  if (watching) return <Watching {...race} onBack={() => setWatching(false)} />

  const closedBy = closedByOf(view)
  const lost = view.departure !== toldOf ? view.departure : null
  const why = lost === 'handed-over' ? 'moved' : (lost ?? closedBy)
  // Joining again would give whoever is at this device the answers of the pupil who was removed.
  const known = knownNameIn(view.code).read()
  const email = currentPerson()?.email
  return (
    <MessagePage
      title={why ? say('pupil.closed.title', { why }) : say('pupil.join.title')}
      intro={
        why ? say('pupil.closed.intro', { why }) : say('pupil.join.intro', { names: view.names })
      }
    >
      {!live && <Notice tone="warning">{say('pupil.race.offline')}</Notice>}
      {lost && unsentAnswerIn(view.code).read() && <Notice>{say('pupil.closed.unsent')}</Notice>}
      {!why && <JoinForm {...{ view, name }} onName={setName} />}
      {lost && !closedBy && (
        <Button onClick={() => setToldOf(lost)}>{say('pupil.join.again')}</Button>
      )}
      {lost === 'removed' && known !== null && <NotMeButton name={known} />}
      <div className="flex flex-wrap justify-center gap-x-2">
        {!hasEnded(view.status) && <MoveLink />}
        <Button tone="quiet" className="underline" onClick={() => setWatching(true)}>
          {say('pupil.watch.offer')}
        </Button>
      </div>
      {email && !why && (
        <Notice action={<NotMeButton name={email} />}>
          {say('pupil.join.signedIn', { email: isolate(email) })}
        </Notice>
      )}
    </MessagePage>
  )
}

/** Why nobody can join. `forgotten`: this pupil raced, and the race no longer knows who was who. */
function closedByOf({ code, status, locked, full }: OnlookerView): string | undefined {
  if (!hasEnded(status)) return locked ? 'locked' : full ? 'full' : undefined
  return knownNameIn(code).read() === null ? 'over' : 'forgotten'
}

interface JoinFormProps {
  view: OnlookerView
  name: string
  onName: (name: string) => void
}

/** The name starts empty, since the last one used on this device may be another child's. */
function JoinForm({ view: { code, names }, name, onName }: JoinFormProps): ReactNode {
  const action = useAction()
  const [missing, setMissing] = useState(false)
  const typed = names === 'typed'
  const error = missing ? say('pupil.join.nameMissing') : action.error

  function join(): Promise<unknown> {
    vouchedRace.write(code)
    knownNameIn(code).write(null)
    return api.races.join.mutate({ code, language: locale, ...(typed && { name: name.trim() }) })
  }

  return (
    <form
      className="flex flex-col gap-3"
      onSubmit={(event) => {
        event.preventDefault()
        const isMissing = typed && !name.trim()
        setMissing(isMissing)
        if (!isMissing) void action.run(join)
      }}
    >
      {typed ? (
        <TextField
          label={say('pupil.join.name')}
          value={name}
          error={error}
          autoFocus
          autoComplete="off"
          autoCapitalize="words"
          spellCheck={false}
          enterKeyHint="go"
          onChange={({ target }) => onName(target.value)}
          className="[&_input]:min-h-14 [&_input]:text-2xl [&_label]:text-lg [&_p]:text-base"
        />
      ) : (
        error && <Notice tone="error">{error}</Notice>
      )}
      <Button type="submit" tone="primary" size="large" busy={action.busy !== undefined}>
        {say('pupil.join.action')}
      </Button>
    </form>
  )
}

function Watching({ onBack, ...race }: WayInProps & { onBack: () => void }): ReactNode {
  const { view } = race
  return (
    <main className="play-screen race-screen">
      <RaceBar {...race} />
      <h1 className="px-1 text-2xl [grid-area:players]">{say('pupil.watch.title')}</h1>
      <RaceBoard view={view} />
      <p
        role="status"
        className="self-center py-2 text-center font-bold [grid-area:story] roomy:text-xl"
      >
        {say('pupil.watch.status', { status: view.status, pupils: view.tokens.length })}
      </p>
      <Button autoFocus className="mb-1.5 [grid-area:controls]" onClick={onBack}>
        {say('pupil.back')}
      </Button>
    </main>
  )
}
