/** What each die shows. */
export type Faces = readonly number[]

/** One throw of the dice, as the rules read it. */
export interface Roll {
  readonly faces: Faces
  readonly total: number
  /** More than one die, all alike. */
  readonly doubles: boolean
}

/** The roll that some faces make. */
export function rollOf(faces: Faces): Roll {
  let total = 0
  let doubles = faces.length > 1
  for (const face of faces) {
    total += face
    doubles &&= face === faces[0]
  }
  return { faces, total, doubles }
}
