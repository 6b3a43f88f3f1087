export { commitTo, createSecret, HEX_32_BYTES } from './commitment.ts'
export {
  type GameFile,
  gameFileVersion,
  type InvalidGameFile,
  type RecordedTurn,
} from './game-file.ts'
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
