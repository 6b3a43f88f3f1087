import { ChoiceMarks } from '@ladders/board/react'
import type { Option } from '@ladders/engine'
import { setupOf } from '@ladders/protocol'
import { type PupilView, timeLeft } from '@ladders/protocol/race'
import type { TurnContext } from '@ladders/text'
import { type ReactNode, Suspense, useState } from 'react'
import { lazyComponent } from '../../../browser/loading/scripts.ts'
import { Notice } from '../../../design/notice.tsx'
import { useAttention } from '../../../game/play/announcer.tsx'
import { RollButton } from '../../../game/play/roll-button.tsx'
import { usedDie } from '../../../game/turns/turn-story.tsx'
import { pupilText } from '../../../language/pupil-text.ts'
import { text } from '../../../language/text.ts'
import type { LiveRace } from '../../race-subscription.ts'
import { useHasPassed } from '../clock.tsx'
import { RaceBar } from '../race-bar.tsx'
import { RaceBoard } from '../race-board.tsx'
import { Question } from './question.tsx'
import { Score } from './score.tsx'
import { useMoves } from './use-moves.ts'
import { type ShownSeat, useShownSeat } from './use-shown-seat.ts'

const { say } = pupilText

const ChoiceButtons = lazyComponent(
  async () =>
    (await import(/* webpackChunkName: 'choices' */ '../../../game/choices/choice-buttons.tsx'))
      .ChoiceButtons,
)

interface RaceScreenProps extends LiveRace {
  view: PupilView
}

/** A pupil's race, from the wait for the start until the end. The big button is always the next thing to do. */
export function RaceScreen(race: RaceScreenProps): ReactNode {
  const { view, live, clockSkew } = race
  const { me, status, clock, rules } = view
  const moves = useMoves(view, race)
  const shown = useShownSeat(me)
  const { playback } = shown
  const [stressed, setStressed] = useState<number | null>()
  useAttention(false)

  const { runningSince } = clock
  const endsAt = runningSince === null ? null : runningSince + timeLeft(clock, runningSince)
  // Out of touch, nobody can tell: the clock may have been stopped meanwhile.
  const timeIsUp = useHasPassed(endsAt, clockSkew) && live
  const playing = status === 'playing'
  const context = { board: setupOf(view).board, rules, names: [me.name] }
  const open = playing && playback.deciding ? me.open : null
  const choices = open?.kind === 'choice' && !timeIsUp ? open.options.map(asLap) : undefined
  const asking = open?.kind === 'question' ? open : null
  const covered = playing && Boolean(asking ?? shown.marked)
  const held = heldBy(view, timeIsUp)
  const busy = moves.rolling || !shown.settled || me.open !== null
  const story = storyOf(view, shown, context)

  return (
    <main className="play-screen race-screen">
      <h1 className="sr-only">{say('pupil.race.title')}</h1>
      <RaceBar {...{ view, live, clockSkew }} />
      <Score me={me} {...shown.place} />
      <RaceBoard
        view={view}
        own={playback.current ? playback.tokens[0]! : { square: shown.place.square }}
        follow={choices?.map(({ landed }) => landed) ?? playback.followed}
        covered={covered}
        marks={
          choices && (
            <ChoiceMarks
              {...{ choices, text }}
              board={view.board}
              stressed={moves.picked ?? stressed}
              onPick={({ step }) => moves.choose(step)}
            />
          )
        }
      />
      {covered ? (
        <Question {...{ view, asking, shown, moves, live, clockSkew }} held={held?.reason} />
      ) : (
        <>
          <div className="flex min-h-13 flex-col justify-center gap-1 self-center px-1 text-center font-bold leading-tight [grid-area:story] roomy:min-h-17 roomy:text-2xl roomy:beside:text-3xl short:min-h-0">
            {moves.error && !held ? (
              <Notice tone="error">{moves.error}</Notice>
            ) : (
              <p>{held?.reason ?? (choices ? say('pupil.race.choose') : story)}</p>
            )}
            {moves.given !== null && <p className="text-muted">{say('pupil.race.answerKept')}</p>}
          </div>
          <div className="mx-auto flex w-full max-w-xl pb-1.5 [grid-area:controls]">
            {choices ? (
              <Suspense>
                <ChoiceButtons
                  key={me.rolls}
                  context={context}
                  decision={{ faces: open!.faces, options: choices }}
                  picked={moves.picked}
                  stressed={stressed}
                  onPonder={(change) => setStressed(change.stressed)}
                  onPick={moves.choose}
                />
              </Suspense>
            ) : (
              <RollButton
                prompt={{
                  words:
                    held?.words ??
                    (busy ? say('pupil.race.busy', { live }) : say('pupil.race.roll')),
                  seat: null,
                  action: held || busy ? null : 'roll',
                }}
                faces={playback.faces}
                used={playback.deciding ? undefined : usedDie(playback.rolled, context)}
                dice={rules.dice.count}
                rolling={playback.rolling || (moves.rolling && live && playing)}
                onPress={moves.roll}
              />
            )}
          </div>
        </>
      )}
      <div role="log" aria-label={say('pupil.race.announcements')} className="sr-only">
        <p key={shown.turn?.index ?? 'first'}>{playing && story}</p>
        <p key={held?.words ?? status}>{held?.reason}</p>
        {open && <p>{text.say('drawing.rolled', { faces: open.faces })}</p>}
        {choices && <p>{say('pupil.race.choose')}</p>}
      </div>
    </main>
  )
}

/** Why a pupil cannot roll: for the big button, and in a sentence. */
interface Held {
  readonly words: string
  readonly reason: string
}

function heldBy({ status, me }: PupilView, timeIsUp: boolean): Held | undefined {
  const isSpent = me.rollsLeft === 0 && !me.open
  const by = status !== 'playing' ? status : timeIsUp ? 'time' : isSpent && 'rolls'
  const asked = me.open?.kind === 'question'
  return by
    ? { words: say('pupil.held.button', { by }), reason: say('pupil.held.reason', { by, asked }) }
    : undefined
}

/** What the last turn did, or what to do before there has been one. */
function storyOf({ board }: PupilView, { turn, place }: ShownSeat, context: TurnContext): string {
  if (!turn) return say('pupil.race.howTo', { goal: board.size })
  if (turn.place !== null) return say('pupil.race.lap', { laps: place.laps })
  return text.turnParts(turn, context).outcome.join(' ')
}

/** Reaching the goal wins nothing here, so the words for an option must not say so. */
function asLap(option: Option): Option {
  return { ...option, place: null }
}
