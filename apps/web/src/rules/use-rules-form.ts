import type { HouseRules } from '@ladders/engine'
import { sameRules } from '@ladders/text'
import { useMemo, useState } from 'react'
import { formOf, type RuleFieldsProps, type RulesForm, readForm } from './form.ts'

interface Draft {
  readonly form: RulesForm
  /** The rules last handed on. Any others came from elsewhere, and replace the draft. */
  readonly given: HouseRules
  /** The rules from before the typing in hand, which hold again if it turns out wrong. */
  readonly settled: HouseRules
}

/** The editor's state. */
export interface RulesFormState extends RuleFieldsProps {
  /** A keystroke: the rules follow it only for as long as the whole field is right. */
  type: RuleFieldsProps['change']
  /** A field was left, so what it holds is no longer the start of something else. */
  settle: () => void
  replace: (rules: HouseRules) => void
}

/** Keeps what is typed and tapped, right or wrong, and hands on only whole rules. */
export function useRulesForm(
  rules: HouseRules,
  onChange: (rules: HouseRules) => void,
): RulesFormState {
  const [kept, setDraft] = useState<Draft>()
  const draft = kept && sameRules(kept.given, rules) ? kept : undefined
  if (kept && !draft) setDraft(undefined)
  const form = useMemo(() => draft?.form ?? formOf(rules), [draft, rules])
  const { faults } = useMemo(() => readForm(form), [form])

  function apply(change: Partial<RulesForm>, typing: boolean): void {
    const next = { ...form, ...change }
    const before = typing && draft ? draft.settled : rules
    const given = readForm(next).rules ?? before
    setDraft({ form: next, given, settled: typing ? before : given })
    if (!sameRules(given, rules)) onChange(given)
  }

  return {
    form,
    faults,
    change: (change) => apply(change, false),
    type: (change) => apply(change, true),
    settle: () => setDraft(draft && { ...draft, settled: rules }),
    replace(next) {
      setDraft(undefined)
      onChange(next)
    },
  }
}
