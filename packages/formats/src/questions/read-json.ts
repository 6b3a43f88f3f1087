import { type Question, questionFaults } from '@ladders/engine/questions'
import { type FileFault, quote } from '../faults.ts'
import { isBlank, parseYaml, type Tree, valueOfTree } from '../tree.ts'
import type { QuestionFileFault } from './file.ts'
import { type Draft, Findings, fault } from './findings.ts'
import { say } from './sentences.ts'

/** Over twice the commas, colons and brackets of a full set with every option and answer. */
const MOST_MARKS = 200_000
const STRING_OR_MARK = /"[^"\\\n]*(?:\\.[^"\\\n]*){0,10000}"?|([,:[{?])/g
/** These leave no trace in a question that has been given the right shape. */
const FAULTS_OF_SHAPE = [
  'question-not-an-object',
  'question-unknown-field',
  'question-not-a-list',
  'question-not-text',
  'wrong-tolerance',
]

/** `{ "questions": [...] }`, or the list alone. */
export function readJson(text: string): Findings {
  const found = new Findings()
  found.form = 'json'
  let marks = 0
  for (const [, mark] of text.matchAll(STRING_OR_MARK)) {
    if (mark && ++marks > MOST_MARKS) return found.refuse('too-large', say('too-many-values'))
  }
  const tree = parseYaml(text)
  if (!tree.ok) return found.refuseAs(tree.error)

  const lists = tree.value.is === 'list' ? [tree.value] : []
  for (const [key, value] of tree.value.is === 'fields' ? tree.value.fields : []) {
    if (key.text === 'questions' && value.is === 'list') lists.push(value)
    else found.note('not-read', say('field-not-read', { text: quote(key.text) }), key.line)
  }
  if (lists.length === 0) return found.refuse('unknown-form', say('no-question-list'))
  for (const item of lists.flatMap(({ items }) => items)) {
    if (found.isFull) break
    found.add(item.line, draftOf(item))
  }
  return found
}

function draftOf(tree: Tree): Draft {
  const repeated: FileFault[] = []
  const given = valueOfTree(withText(tree), repeated)
  const faults: QuestionFileFault[] = [
    ...repeated.map(({ reason, message, params }) =>
      fault('not-understood', { reason: reason!, message, params }),
    ),
    ...questionFaults(given).filter(({ code }) => FAULTS_OF_SHAPE.includes(code)),
  ]
  const fields: Partial<Record<keyof Question, unknown>> = Object(given)
  const { text, options, answers, explanation, tolerance } = fields
  const textOf = (value: unknown) => (typeof value === 'string' ? value : '')
  const listOf = (value: unknown) => [value ?? []].flat().map(textOf)
  return {
    text: textOf(tree.is === 'leaf' ? tree.text : text),
    ...(options !== undefined && { options: listOf(options) }),
    answers: listOf(answers),
    ...(textOf(explanation) && { explanation: textOf(explanation) }),
    ...(Number.isFinite(tolerance) && Number(tolerance) > 0 && { tolerance: Number(tolerance) }),
    faults,
  }
}

/** With `null` fields left out, and an unquoted `1.50` as the text that it is written with. */
function withText(tree: Tree): Tree {
  if (tree.is === 'leaf') return isBlank(tree) ? tree : { ...tree, isQuoted: true }
  if (tree.is === 'list') return { ...tree, items: tree.items.map(withText) }
  const fields = tree.fields
    .filter(([, value]) => !isBlank(value))
    .map(([key, value]) => [key, key.text === 'tolerance' ? value : withText(value)] as const)
  return { ...tree, fields }
}
