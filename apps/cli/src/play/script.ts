import type { DecidedRoll } from '@ladders/engine'
import { InvalidArgumentError } from 'commander'
import { list } from '../arguments.ts'

const FACE = /^ *\d{1,15} *$/
const DECIDED = /^(?::([+-]?\d{1,15}))?(?::(right|wrong))?$/

/** Such as `4,2+2,3+5:5,6:right`: after a roll's faces come its step and its answer, if it has them. */
export function parseRolls(text: string): DecidedRoll[] {
  return list(text).map((roll, index) => {
    const [dice = '', ...rest] = roll.split(':')
    const faces = dice.split('+').map((face) => (FACE.test(face) ? Number(face) : 0))
    if (faces.includes(0)) {
      throw new InvalidArgumentError(
        `Roll ${index + 1} must be whole numbers above 0, such as 4 or 2+2.`,
      )
    }
    const decided = DECIDED.exec(rest.map((part) => `:${part.trim().toLowerCase()}`).join(''))
    if (!decided) {
      throw new InvalidArgumentError(
        `After the faces of roll ${index + 1} may come a step and then right or wrong, such as 3+5:5, 4:-4 or 2+1:3:wrong.`,
      )
    }
    const [, step, answer] = decided
    return {
      faces,
      ...(step && { step: Number(step) }),
      ...(answer && { right: answer === 'right' }),
    }
  })
}

/** One roll as {@link parseRolls} reads it. */
export function writeRoll({ faces, step, right }: DecidedRoll): string {
  const parts: (string | number)[] = [faces.join('+')]
  if (typeof step === 'number') parts.push(step)
  if (typeof right === 'boolean') parts.push(right ? 'right' : 'wrong')
  return parts.join(':')
}
