export { commitTo, createSecret, HEX_32_BYTES } from './commitment.ts'
export {
  type GameFile,
  gameFileVersion,
  type InvalidGameFile,
  type RecordedTurn,
} from './game-file.ts'
export { isRaceFile, type RaceFile, type RaceSeat, type RaceTurn } from './race/file.ts'
export {
  createRaceDice,
  NO_PROGRESS,
  type Progress,
  progressAfter,
  type RaceDiceInputs,
  soloState,
} from './race/rolls.ts'
export { type RaceMismatch, verifyRace } from './race/verify.ts'
export { createRoller, type DiceInputs, type Roller } from './roller.ts'
export { type Contributions, hashSetup, type Setup } from './setup.ts'
export { type Mismatch, type Verified, verifyGame } from './verify.ts'
export {
  type InvalidWitness,
  parseHash,
  readWitnessFile,
  type Witness,
  type WitnessFile,
} from './witness.ts'
