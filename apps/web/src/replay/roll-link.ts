/** The roll that a link or its query names, counted from 1; 0 is the start. */
export function turnIn(link: string): number | null {
  const turn = /[?&]turn=(\d+)(?!\w)/.exec(link)
  return turn && Number(turn[1])
}
