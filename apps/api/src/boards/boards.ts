import { isDeepStrictEqual } from 'node:util'
import {
  type BoardJson,
  ok,
  parseHouseRules,
  type Refusal,
  type Result,
  refuse,
  unwrap,
} from '@ladders/engine'
import { builtInBoard, builtInBoardNames } from '@ladders/engine/boards'
import { describeRefusal } from '@ladders/text/refusals'
import type { Allowance } from '../games/allowance.ts'
import { parseSentBoard } from '../games/board-sizes.ts'
import type { Games } from '../games/games.ts'
import type { Playability } from '../games/playability.ts'
import type { Platform } from '../platform.ts'
import type { Caller } from '../requests/contract.ts'
import {
  BOARD_LIMITS,
  type BoardPage,
  type BoardRefusal,
  type CopyInput,
  type Design,
  type ListedBoard,
  type Moderation,
  type ReviewedBoard,
  type ReviewInput,
  type SaveInput,
  type UpdateInput,
} from './contract.ts'
import { idFor } from './saved.ts'
import { BoardStore } from './store.ts'

/** The engine's boards, under the plain rules, as the gallery lists them. */
const builtInBoards: readonly ListedBoard[] = builtInBoardNames.map((id) => ({
  id,
  board: builtInBoard(id).toJSON(),
  rules: unwrap(parseHouseRules()),
  builtIn: true,
  revision: 1,
  mine: false,
  featured: true,
  hidden: false,
  editedAt: null,
}))

const DETAILS: Partial<Record<BoardRefusal['code'], Pick<Refusal, 'reason' | 'params'>>> = {
  'board-not-found': { reason: 'board-link-not-found' },
  'too-many-boards': { params: { boards: BOARD_LIMITS.boards } },
}

/** Saving, sharing and listing boards. Every change is safe to retry. */
export class Boards {
  readonly #store: BoardStore
  readonly #playability: Playability
  readonly #allowance: Allowance

  constructor({ database, accounts }: Platform, { playability, allowance }: Games) {
    this.#store = new BoardStore(database.prisma)
    this.#playability = playability
    this.#allowance = allowance
    accounts.onGuestUpgrade(({ guestId, accountId }) => this.#store.handOver(guestId, accountId))
  }

  async read(id: string, viewer: Caller | null): Promise<Result<ListedBoard, BoardRefusal>> {
    const found =
      builtInBoards.find((board) => board.id === id) ??
      (await this.#store.read(id, viewer?.id ?? null))
    const isVisible = found && (!found.hidden || found.mine || viewer?.isAdmin)
    return isVisible ? ok(found) : refusal('board-not-found')
  }

  /** The built-in boards, then those that admins have featured. */
  async gallery(cursor: number | null | undefined, viewer: Caller | null): Promise<BoardPage> {
    const page = await this.#store.page({ only: 'featured', cursor }, viewer?.id ?? null)
    return cursor ? page : { ...page, boards: [...builtInBoards, ...page.boards] }
  }

  /** Someone with no session has no boards. */
  async mine(cursor: number | null | undefined, viewer: Caller | null): Promise<BoardPage> {
    if (!viewer) return { boards: [], cursor: null }
    return this.#store.page({ ownerId: viewer.id, cursor }, viewer.id)
  }

  async save({ requestId, board, rules }: SaveInput, owner: Caller): Promise<Result<ListedBoard>> {
    const earlier = await this.#store.read(idFor(owner, requestId), owner.id)
    if (earlier) return ok(earlier)
    const design = await checkDesign({ board, rules }, this.#playability, owner.id)
    return design.ok ? this.#create(requestId, design.value, owner) : design
  }

  async copy({ requestId, id }: CopyInput, owner: Caller): Promise<Result<ListedBoard>> {
    const earlier = await this.#store.read(idFor(owner, requestId), owner.id)
    if (earlier) return ok(earlier)
    const source = await this.read(id, owner)
    if (!source.ok) return source
    return source.value.hidden
      ? refusal('board-hidden')
      : this.#create(requestId, source.value, owner)
  }

  async update(input: UpdateInput, owner: Caller): Promise<Result<ListedBoard>> {
    const { id, revision } = input
    const before = await this.read(id, owner)
    if (!before.ok) return before
    if (!before.value.mine) return refusal('not-owner')
    const { board, rules = before.value.rules } = input
    const design = await checkDesign(
      { board, rules },
      this.#playability,
      owner.id,
      before.value.board,
    )
    if (!design.ok) return design
    if (holds(before.value, design.value)) return before
    const room = await this.#allowance.forSavedBoard(
      owner.id,
      design.value.board,
      before.value.board,
    )
    if (!room.ok) return room

    await this.#store.edit({ id, ownerId: owner.id, revision }, design.value)
    const after = await this.read(id, owner)
    return !after.ok || holds(after.value, design.value) ? after : refusal('board-changed')
  }

  /** A board that is already gone counts as deleted. */
  async delete(id: string, owner: Caller): Promise<Result<null, BoardRefusal>> {
    await this.#store.remove(id, owner.id)
    return (await this.read(id, owner)).ok ? refusal('not-owner') : ok(null)
  }

  /** For admins: every saved board, unlisted and hidden ones too. */
  review(input: ReviewInput): Promise<BoardPage<ReviewedBoard>> {
    return this.#store.review(input)
  }

  /** For admins: features or hides a saved board, or undoes either. */
  async moderate(id: string, change: Moderation): Promise<Result<ListedBoard, BoardRefusal>> {
    const isDone = await this.#store.flag(id, change)
    const board = await this.#store.read(id, null)
    if (!board) return refusal('board-not-found')
    return isDone ? ok(board) : refusal(board.hidden ? 'board-hidden' : 'board-changed')
  }

  async #create(requestId: string, design: Design, owner: Caller): Promise<Result<ListedBoard>> {
    const room = await this.#allowance.forSavedBoard(owner.id, design.board)
    if (!room.ok) return room
    const id = idFor(owner, requestId)
    await this.#store.insert(id, owner.id, design)
    const saved = await this.#store.read(id, owner.id)
    return saved ? ok(saved) : refusal('too-many-boards')
  }
}

function holds(saved: Design, { board, rules }: Design): boolean {
  return isDeepStrictEqual([saved.board, saved.rules], [board, rules])
}

function refusal<Code extends BoardRefusal['code']>(code: Code): Result<never, Refusal<Code>> {
  const refused = { code, ...DETAILS[code] }
  return refuse({ ...refused, message: describeRefusal(refused) })
}

/** Gives a board and rules in their stored form, if a game could be played with them. */
async function checkDesign(
  input: Pick<SaveInput, 'board' | 'rules'>,
  playability: Playability,
  userId: string,
  stored?: BoardJson,
): Promise<Result<Design>> {
  const board = parseSentBoard(input.board, stored)
  if (!board.ok) return board
  const rules = parseHouseRules(input.rules)
  if (!rules.ok) return rules
  const design = { board: board.value.toJSON(), rules: rules.value }
  const playable = await playability.check(design.board, design.rules, { userId })
  return playable.ok ? ok(design) : playable
}
