import {
  type FaultList,
  type HouseRules,
  parseHouseRules,
  type Refusal,
  type Result,
  refuse,
} from '@ladders/engine'
import { type FileFault, fileFault, listFaults } from './faults.ts'
import { sentence } from './sentences.ts'
import { textOf } from './text.ts'
import { parseTree, type Tree, valueOfTree } from './tree.ts'

/** Why a file gives no house rules. The message has one fault a line. */
export interface InvalidRulesFile extends Refusal<'invalid-rules-file'>, FaultList<FileFault> {}

/** Reads house rules from JSON or YAML. Unlike `JSON.parse`, it refuses a key that repeats. */
export function readRules(file: string | Uint8Array): Result<HouseRules, InvalidRulesFile> {
  const text = textOf(file)
  if (!text.ok) return invalid([text.error])
  if (!text.value.trim()) return invalid([fileFault('empty', sentence('rules-file-empty'))])
  const tree = parseTree(text.value)
  if (!tree.ok) return invalid([tree.error])

  const faults: FileFault[] = []
  const rules = parseHouseRules(valueOfTree(tree.value, faults))
  if (rules.ok) return faults.length === 0 ? rules : invalid(faults)
  const lines = new Map(linesOfFields(tree.value))
  for (const cause of rules.error.faults) {
    faults.push(
      fileFault('invalid-rules', sentence('rules-in-file', { cause }), lines.get(cause.field)),
    )
  }
  return invalid(faults, rules.error.truncated)
}

/** Such as `['dice.sides', 3]`. */
function linesOfFields(tree: Tree, prefix = ''): [string, number][] {
  if (tree.is !== 'fields') return []
  return tree.fields.flatMap(([{ text, line }, value]): [string, number][] => [
    [prefix + text, line],
    ...linesOfFields(value, `${prefix}${text}.`),
  ])
}

function invalid(faults: readonly FileFault[], hasMore?: boolean): Result<never, InvalidRulesFile> {
  return refuse({ code: 'invalid-rules-file', ...listFaults(faults, hasMore) })
}
