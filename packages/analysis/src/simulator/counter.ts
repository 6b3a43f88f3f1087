/** Where a game's words begin: its block, and its place on that block's stream. */
export interface GameMark {
  readonly block: number
  readonly position: number
  /** From one word of a token to its next; or 1, if the tokens take the words as they roll. */
  readonly stride: number
}

/** What some games came to, as it passes between threads. */
export interface Counts {
  /** By rolls. It may end in zeros. */
  readonly histogram: Float64Array
  readonly wins: Float64Array
  readonly questions: number
  /** Above the limit if a game passed it. Play then stopped, and the other counts mean nothing. */
  readonly longest: number
  /** The first game of that length, in the order of the blocks. */
  readonly longestAt: GameMark
}

/** Counts games. All counts are whole numbers, so the order of adding them changes nothing. */
export class GameCounter implements Counts {
  histogram: Float64Array = new Float64Array(256)
  readonly wins: Float64Array
  questions = 0
  longest = 0
  longestAt: GameMark = { block: 0, position: 0, stride: 1 }
  /** The block being played, and its stride. */
  block = 0
  stride = 1
  readonly maxRolls: number

  constructor(players: number, maxRolls: number) {
    this.wins = new Float64Array(players)
    this.maxRolls = maxRolls
  }

  get overran(): boolean {
    return this.longest > this.maxRolls
  }

  /** Call before counting a game longer than all so far. False if it has passed the limit. */
  noteLongest(rolls: number, position: number): boolean {
    this.longest = rolls
    this.longestAt = { block: this.block, position, stride: this.stride }
    if (this.overran) return false
    this.#makeRoom(rolls)
    return true
  }

  add({ histogram, wins, questions, longest, longestAt }: Counts): void {
    const earlier = longestAt.block < this.longestAt.block
    if (longest > this.longest || (longest === this.longest && earlier)) {
      this.longest = longest
      this.longestAt = longestAt
    }
    if (this.overran) return
    this.questions += questions
    this.#makeRoom(longest)
    for (let rolls = 0; rolls <= longest; rolls++) this.histogram[rolls]! += histogram[rolls]!
    for (let seat = 0; seat < wins.length; seat++) this.wins[seat]! += wins[seat]!
  }

  #makeRoom(rolls: number): void {
    if (rolls < this.histogram.length) return
    const larger = new Float64Array(Math.ceil(rolls * 1.5))
    larger.set(this.histogram)
    this.histogram = larger
  }
}
