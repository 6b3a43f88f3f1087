// Apart from the boards themselves, so that a page can have these without those.

/** The names of the built-in boards, in the order to offer them. */
export const builtInBoardNames = [
  'classic',
  'junior',
  'serpents',
  'stigespill',
  'gyan-chaupar',
  'leela',
  'classic-48',
  'reference',
] as const

/** The name of a built-in board. */
export type BuiltInBoardName = (typeof builtInBoardNames)[number]

/** Whether a name is of a built-in board that serves to check figures or to time programs. */
export function isSpecialistBoard(name: string): boolean {
  return name === 'classic-48' || name === 'reference'
}
