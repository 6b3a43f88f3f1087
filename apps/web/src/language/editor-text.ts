import { type EditorText, englishEditor } from '@ladders/text/editor'

/** What the studio and the rules editor say of faults. It is apart from `text`, which every game loads. */
export const editorText: EditorText = englishEditor
