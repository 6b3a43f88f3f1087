import { catalogue, type Messages } from './generated/server.ts'
import type { Params } from './word-fault.ts'
import { createWording } from './wording.ts'

/** The key of each sentence with which a game or a server refuses a request. */
export type RefusalKey = keyof Messages

type ParamsFor<Key extends RefusalKey> = Messages[Key] extends undefined
  ? { readonly params?: undefined }
  : { readonly params: Readonly<Messages[Key]> }

/** A refusal that has a sentence: under its code, or else under its reason. */
export type KnownRefusal = {
  [Key in RefusalKey]: ParamsFor<Key> &
    (
      | { readonly code: Key; readonly reason?: undefined }
      | { readonly code: string; readonly reason: Key }
    )
}[RefusalKey]

const wording = /* @__PURE__ */ createWording<Messages>(catalogue)

/** The English for a refusal that has none. Throws if it has no sentence, or lacks a parameter. */
export function describeRefusal({
  code,
  reason = code,
  params,
}: {
  readonly code: string
  readonly reason?: string | undefined
  readonly params?: Params | undefined
}): string {
  return (wording.say as (key: string, params?: Params) => string)(reason, params)
}

/** Adds the English `message` that clients are promised. */
export function withMessage<const Given extends KnownRefusal>(
  refusal: Given,
): Given & { readonly message: string } {
  return { ...refusal, message: describeRefusal(refusal) }
}
