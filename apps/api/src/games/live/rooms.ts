import { Room, type RoomDependencies } from './room.ts'

/** Games kept in memory though nobody here follows them and nothing in them is due. */
const MAX_IDLE = 2000

/** The games in this server's memory. Any of them can be rebuilt from its rows. */
export class Rooms {
  readonly #deps: RoomDependencies
  readonly #rooms = new Map<string, Room>()

  constructor(deps: RoomDependencies) {
    this.#deps = deps
  }

  get size(): number {
    return this.#rooms.size
  }

  /** Use the room at once: an idle one may be forgotten, and is then no longer kept current. */
  get(code: string): Room {
    let room = this.#rooms.get(code)
    if (!room) {
      room = new Room(code, this.#deps)
      this.#rooms.set(code, room)
    }
    room.usedAt = performance.now()
    return room
  }

  peek(code: string): Room | undefined {
    return this.#rooms.get(code)
  }

  all(): Iterable<Room> {
    return this.#rooms.values()
  }

  /** A game is known to have reached some version. An idle copy goes, with any name since erased. */
  noteVersion(code: string, version: number): void {
    const room = this.#rooms.get(code)
    if (!room || version <= (room.game?.version ?? 0)) return
    if (room.idle) this.#rooms.delete(code)
    else room.catchUp()
  }

  /** Forgets the idle rooms that are empty, long unused, or the least recently used of too many. */
  evict(): void {
    const idle = [...this.#rooms.values()].filter((room) => room.idle)
    idle.sort((a, b) => b.usedAt - a.usedAt)
    const stale = performance.now() - this.#deps.timings.graceMs
    for (const [rank, room] of idle.entries()) {
      if (rank >= MAX_IDLE || !room.game || room.usedAt < stale) this.#rooms.delete(room.code)
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.#rooms.values()].map((room) => room.close()))
  }
}
