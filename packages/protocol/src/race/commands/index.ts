// What it takes to run a class race. Moderation and deadlines are those of any game, in `/commands`.
export { raceEventsBetween, raceViewEvent, seatEvent } from '../feed.ts'
export { exportableSeats, raceFileOf, type StoredRaceTurn } from '../file.ts'
export type { FullRace, Racer, RaceSettings } from '../full-race.ts'
export { applyRaceHistory, type RaceHistory } from '../history.ts'
export { isRace, isRacing, type RaceGame, racingSeatOf } from '../race-game.ts'
export type { RaceDecisionRecord, RaceTurnRecord } from '../racer.ts'
export { reportOf, type StoredAnswer, unlessReported } from '../results.ts'
export { isTeacher, raceViewOf } from '../views.ts'
export { thinkingMs, waitAfterWrong } from '../wait.ts'
export { answer, choose, type RaceDecisionStep, type RaceTurnStep, roll } from './playing.ts'
export {
  createRace,
  deleteReport,
  end,
  eraseNames,
  linkRematch,
  lock,
  type NewRace,
  pause,
  resume,
  start,
} from './running.ts'
export { claimSeat, join, offerOf, offerSeat, remove, rename } from './seating.ts'
export { type RaceSetup, raceSetupOf } from './setup.ts'
