import { catalogue as editorCatalogue, type Messages } from './generated/editor.ts'
import { type Catalogue, createWording, type Wording } from './wording.ts'

/** What an editor of boards or rules says about their faults. */
export interface EditorText extends Pick<Wording<Messages>, 'say'> {
  /** A few words for the square at fault, such as `No way past`. */
  caption(fault: { readonly code: string; readonly cause?: string | undefined }): string
}

/** An editor's words from a catalogue made by `@ladders/text/compile`. */
export function createEditorText(catalogue: Catalogue): EditorText {
  const { say, find } = createWording<Messages>(catalogue)
  return {
    say,
    caption: ({ code, cause = code }) => find(`caption.${cause}`) ?? say('caption.other'),
  }
}

/** An editor's words in English. */
export const englishEditor: EditorText = /* @__PURE__ */ createEditorText(editorCatalogue)
