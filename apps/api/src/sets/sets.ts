import { ok, type Result, refuse } from '@ladders/engine'
import { parseQuestions, type Question } from '@ladders/engine/questions'
import { describeRefusal, withMessage } from '@ladders/text/refusals'
import { idFor } from '../boards/saved.ts'
import type { Allowance } from '../games/allowance.ts'
import type { Platform } from '../platform.ts'
import { listOf } from '../questions/store.ts'
import type { Caller } from '../requests/contract.ts'
import {
  type CopyInput,
  type ListedSet,
  type QuestionSet,
  type ReviewedSet,
  type ReviewSetsInput,
  type SaveInput,
  SET_LIMITS,
  type SetPage,
  type ShareInput,
  type UpdateInput,
} from './contract.ts'
import { type Content, SetStore, type StoredSet } from './store.ts'

/** Saving, sharing and listing sets of questions. Every change is safe to retry. */
export class Sets {
  readonly #store: SetStore
  readonly #allowance: Allowance

  constructor({ database, accounts }: Platform, allowance: Allowance) {
    this.#store = new SetStore(database.prisma)
    this.#allowance = allowance
    accounts.onGuestUpgrade(({ guestId, accountId }) => this.#store.handOver(guestId, accountId))
  }

  /** A set's id opens it for its owner and admins, and its share token for anyone. */
  async read(id: string, viewer: Caller | null): Promise<Result<QuestionSet>> {
    for (;;) {
      const set = await (viewer?.isAdmin
        ? this.#store.read(id)
        : this.#store.readAs(id, viewer?.id))
      const listed = set && listedOf(set, id, viewer)
      if (!listed || (listed.hidden && !listed.mine && !viewer?.isAdmin))
        return refusal('set-not-found')
      // An edit may have replaced them meanwhile.
      const questions = await this.#store.questionsOf(set)
      if (questions) return ok({ ...listed, questions })
    }
  }

  /** Someone with no session has no sets. */
  async mine(cursor: number | null | undefined, viewer: Caller | null): Promise<SetPage> {
    if (!viewer) return { sets: [], cursor: null }
    const page = await this.#store.page({ ownerId: viewer.id, cursor })
    return { ...page, sets: page.sets.map((set) => listedOf(set, set.id, viewer)) }
  }

  async save({ requestId, name, questions }: SaveInput, owner: Caller): Promise<Result<ListedSet>> {
    const id = idFor(owner, requestId)
    const earlier = await this.#owned(id, owner)
    if (earlier.ok) return listed(earlier, owner)
    const content = contentOf(name, questions)
    return content.ok ? this.#create(id, content.value, owner) : content
  }

  async copy(input: CopyInput, owner: Caller): Promise<Result<ListedSet>> {
    const id = idFor(owner, input.requestId)
    const earlier = await this.#owned(id, owner)
    if (earlier.ok) return listed(earlier, owner)
    const source = await this.read(input.id, { ...owner, isAdmin: false })
    if (!source.ok) return source
    const { name, questions, hidden } = source.value
    return hidden
      ? refusal('set-hidden')
      : this.#create(id, { name: input.name ?? name, list: listOf(questions) }, owner)
  }

  async update(input: UpdateInput, owner: Caller): Promise<Result<ListedSet>> {
    const before = await this.#owned(input.id, owner)
    if (!before.ok) return before
    const content = contentOf(input.name, input.questions)
    if (!content.ok) return content
    if (holds(before.value, content.value)) return listed(before, owner)
    if (before.value.revision !== input.revision) return refusal('set-changed')
    const freed = (await this.#store.isOnlyHolder(before.value)) ? before.value.bytes : 0
    const room = await this.#allowance.forQuestions(owner.id, content.value.list.bytes, freed)
    if (!room.ok) return room

    await this.#store.edit(before.value, content.value)
    const after = await this.#owned(before.value.id, owner)
    return !after.ok || holds(after.value, content.value)
      ? listed(after, owner)
      : refusal('set-changed')
  }

  /** Gives the token of the link that shows the answers, or `null` once there is none. */
  async share({ id, shared }: ShareInput, owner: Caller): Promise<Result<string | null>> {
    const before = await this.#owned(id, owner)
    if (!before.ok) return before
    if (shared && before.value.hidden) return refusal('set-hidden')
    await this.#store.share(before.value.id, shared)
    const after = await this.#owned(before.value.id, owner)
    return after.ok ? ok(after.value.shareToken) : after
  }

  /** A set that is already gone counts as deleted. */
  async delete(id: string, owner: Caller): Promise<Result<null>> {
    const set = await this.#owned(id, owner)
    if (set.ok) await this.#store.remove(set.value)
    return set.ok || set.error.code === 'set-not-found' ? ok(null) : set
  }

  /** For admins: every set, private and hidden ones too. */
  async review(input: ReviewSetsInput): Promise<SetPage<ReviewedSet>> {
    const page = await this.#store.page(input)
    const sets = page.sets.map((set) => ({
      ...listedOf(set, set.id, null),
      ownerId: set.ownerId,
      shared: set.shareToken !== null,
    }))
    return { ...page, sets }
  }

  /** For admins. */
  async hide(id: string, hidden: boolean): Promise<Result<null>> {
    return (await this.#store.hide(id, hidden)) ? ok(null) : refusal('set-not-found')
  }

  async #owned(id: string, owner: Caller): Promise<Result<StoredSet>> {
    const set = await this.#store.readAs(id, owner.id)
    if (set?.ownerId === owner.id) return ok(set)
    if (!set || set.hidden) return refusal('set-not-found')
    return refuse(withMessage({ code: 'not-owner', reason: 'not-sets-owner' }))
  }

  async #create(id: string, content: Content, owner: Caller): Promise<Result<ListedSet>> {
    const room = await this.#allowance.forQuestions(owner.id, content.list.bytes)
    if (!room.ok) return room
    await this.#store.insert(id, owner.id, content)
    const saved = await this.#owned(id, owner)
    if (saved.ok) return listed(saved, owner)
    return refuse(withMessage({ code: 'too-many-sets', params: { sets: SET_LIMITS.sets } }))
  }
}

function contentOf(name: string, sent: readonly Question[]): Result<Content> {
  const questions = parseQuestions(sent)
  return questions.ok ? ok({ name, list: listOf(questions.value) }) : questions
}

function holds(set: StoredSet, { name, list }: Content): boolean {
  return set.name === name && set.key === list.key
}

/** A set as someone sees it who asked for it by some id or token. */
function listedOf(set: StoredSet, askedFor: string, viewer: Caller | null): ListedSet {
  const { name, revision, count, hidden, editedAt } = set
  const mine = set.ownerId === viewer?.id
  const shareToken = mine ? set.shareToken : null
  return { id: mine ? set.id : askedFor, name, revision, count, mine, hidden, shareToken, editedAt }
}

function listed(owned: Result<StoredSet>, owner: Caller): Result<ListedSet> {
  return owned.ok ? ok(listedOf(owned.value, owned.value.id, owner)) : owned
}

function refusal(code: 'set-not-found' | 'set-hidden' | 'set-changed'): Result<never> {
  return refuse({ code, message: describeRefusal({ code }) })
}
