// What it takes to run a game, on a server or on a device. To follow one, the main entry is enough.
export { randomFor, shuffled } from '../asking/chance.ts'
export { afterAnswer, type Deck, type DeckOrder, NEW_DECK, nextQuestion } from '../asking/deck.ts'
export { type Asking, askedOf, markingOf, unlessAnswer } from '../asking/marking.ts'
export { shownTurns } from '../asking/table.ts'
export {
  actingHost,
  changesBy,
  diceInputsOf,
  type FullDecisionRecord,
  type FullDeparture,
  type FullGame,
  type FullSeat,
  type FullTurnRecord,
  type GameQuestions,
  infoOf,
  isAttended,
  lockedNameOf,
  type Outage,
  questionsInfoOf,
  seatOf,
} from '../full-game.ts'
export { gameFileOf } from '../game-file.ts'
export {
  applyHistory,
  decisionEvent,
  type History,
  NO_VERSIONS,
  playEvents,
  turnEvent,
  UNPLAYED,
  updateEvent,
  type Versions,
} from '../history.ts'
export {
  bytesOf,
  digest,
  isBuiltIn,
  makeSetup,
  parseGameBoard,
  type Setup,
  setupKeyOf,
} from '../setup.ts'
export { answer, nextAnswer, openQuestion } from './answering.ts'
export {
  type Choice,
  type Chooser,
  choiceIn,
  choicesAhead,
  choose,
  nextChoice,
  playersToSolve,
  skipPause,
  type WayToChoose,
  wayToChoose,
} from './choosing.ts'
export {
  type ChangeStep,
  type Command,
  type CommandResult,
  type DecisionStep,
  eventOf,
  type Step,
  type TurnStep,
  UNCHANGED,
  versionsOf,
} from './command.ts'
export {
  DEFAULT_GAME_TIMINGS,
  type DeadlineInputs,
  deadlineOf,
  type GameTimings,
  meetDeadline,
  nextCheckOf,
} from './deadlines.ts'
export { claimSeat, offerSeat } from './hand-over.ts'
export { ban, ERASED_NAME, erase, replaceName, stop, transfer } from './moderation.ts'
export {
  type ChosenSetup,
  configure,
  contribute,
  create,
  DEFAULT_OPTIONS,
  DEFAULT_QUESTIONS,
  firstSeats,
  type NewGame,
  type SettingsChoice,
  start,
  started,
  withOptions,
} from './opening.ts'
export { lapse, leave, reconnect, resume } from './presence.ts'
export { acceptRematch, isAgreed, linkRematch, offerRematch } from './rematch.ts'
export { nextTurn, roll } from './rolling.ts'
export {
  addBot,
  arrange,
  join,
  type NameRules,
  remove,
  rename,
  setBotLevel,
  setToken,
} from './seating.ts'
