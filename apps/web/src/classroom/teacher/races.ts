import type { TeacherView } from '@ladders/protocol/race'
import { api, newRequestId } from '../../api/client.ts'
import { askingText } from '../../language/asking-text.ts'
import { dateOf } from '../../language/formats.ts'
import { teacherText } from '../../language/teacher-text.ts'
import { projectorPath } from '../links.ts'

/** All that a race is made from. */
export type RaceSetup = Omit<Parameters<typeof api.races.create.mutate>[0], 'requestId'>

/** Makes a race, and goes to its projector. */
export async function createRace(setup: RaceSetup): Promise<void> {
  const { code } = await api.races.create.mutate({ requestId: newRequestId(), ...setup })
  location.assign(projectorPath(code))
  // The caller stays busy while the page loads, so that a second tap cannot make a second race.
  await new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }))
}

/** Makes a race like one that has ended, on the questions that its class missed most. */
export function raceMostMissed({ code, minutes, names, board, rules }: TeacherView): Promise<void> {
  return createRace({ questions: { missedIn: code }, minutes, names, board, rules })
}

export function reportPath(code: string): string {
  return `${projectorPath(code)}?report`
}

/** A race goes by the name of its questions, where that is known. */
export function raceName({ questionsName }: { questionsName: string }): string {
  return askingText.questionsName(questionsName) || teacherText.say('teach.title')
}

export function raceDate(time: number): string {
  return dateOf(time, { dateStyle: 'medium', timeStyle: 'short' })
}

const collator = new Intl.Collator(teacherText.locale, { numeric: true })

export function byName(a: { name: string }, b: { name: string }): number {
  return collator.compare(a.name, b.name)
}
