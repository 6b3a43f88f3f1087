import { type Catalogue, createWording, type ParamsOf, type Wording } from '@ladders/text'
import { createElement, Fragment, type ReactNode } from 'react'

/** One section of the catalogue. A page loads only the sections that its code imports. */
export interface Section<Messages> extends Omit<Wording<Messages>, 'pieces'> {
  /** A message with tags, each of which is a function from its words to an element. */
  rich<Key extends keyof Messages & string>(key: Key, ...params: ParamsOf<Messages, Key>): ReactNode
}

export function sectionOf<Messages>(catalogue: Catalogue): Section<Messages> {
  const wording = createWording<Messages>(catalogue)
  return {
    ...wording,
    rich: (key, ...params) =>
      createElement(Fragment, null, ...(wording.pieces(key, ...params) as ReactNode[])),
  }
}
