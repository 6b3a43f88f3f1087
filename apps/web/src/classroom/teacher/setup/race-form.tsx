import type { BoardJson, HouseRules } from '@ladders/engine'
import { RACE_LIMITS, type RaceNames } from '@ladders/protocol/race'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { Flag } from 'lucide-react'
import { type ReactNode, Suspense, useState } from 'react'
import { api } from '../../../api/client.ts'
import { refusalOf } from '../../../api/errors.ts'
import { useAction } from '../../../api/use-action.ts'
import { lazyComponent } from '../../../browser/loading/scripts.ts'
import { stored } from '../../../browser/stored.ts'
import { Button } from '../../../design/button.tsx'
import { LoadingState } from '../../../design/loading-state.tsx'
import { Notice } from '../../../design/notice.tsx'
import { fits, NumberInput, wholeNumberIn } from '../../../design/number-field.tsx'
import { Panel } from '../../../design/panel.tsx'
import { Segmented } from '../../../design/segmented.tsx'
import { Switch } from '../../../design/switch.tsx'
import { teacherText } from '../../../language/teacher-text.ts'
import { QuestionPicker } from '../../../questions/question-picker.tsx'
import type { QuestionSource } from '../../../questions/sets.ts'
import { createRace } from '../races.ts'
import { PlanPanel } from './plan-panel.tsx'

const OwnSetup = lazyComponent(async () => (await import('./own-setup.tsx')).OwnSetup)

const { say } = teacherText

const USUAL_MINUTES = [5, 10, 15, 20]
const MINUTES = { least: RACE_LIMITS.minMinutes, most: RACE_LIMITS.maxMinutes }
const SUMS: QuestionSource = { arithmetic: { kind: 'sums', within: 20 } }

/** A teacher's next race starts as their last one was. */
const lastRace = stored<{ minutes: number; names: RaceNames; questions?: QuestionSource }>('race', {
  minutes: 10,
  names: 'typed',
})

/** A race's set-up, which can be created as it stands. `set` is the set that the address names. */
export function RaceForm({ set }: { set: string | null }): ReactNode {
  const [last] = useState(lastRace.read)
  const [questions, setQuestions] = useState<QuestionSource>(
    set ? { set } : (last.questions ?? SUMS),
  )
  const [typedMinutes, setTypedMinutes] = useState(String(last.minutes))
  const [names, setNames] = useState(last.names)
  const [isOwn, setIsOwn] = useState(false)
  const [own, setOwn] = useState<{ board?: BoardJson; rules?: HouseRules }>({})
  const [rulesFault, setRulesFault] = useState<string>()
  const creation = useAction()

  const minutes = wholeNumberIn(typedMinutes)
  const fault = fits(minutes, MINUTES) ? rulesFault : say('teach.minutesFault', MINUTES)
  const setup = { questions, minutes, ...(isOwn && own) }
  const plan = useQuery({
    queryKey: ['race plan', setup],
    queryFn: () => api.races.plan.mutate(setup),
    enabled: !fault,
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
  })

  // Their last set may have been deleted since, or be someone else's.
  if (questions === last.questions && refusalOf(plan.error)?.code === 'set-not-found') {
    setQuestions(SUMS)
  }

  function pick(source: QuestionSource): void {
    setQuestions(source)
    // The same set comes again once it has been edited.
    if ('set' in source && 'set' in questions && source.set === questions.set) void plan.refetch()
  }

  function create(): Promise<void> {
    lastRace.write({ minutes, names, questions })
    return createRace({ ...setup, names })
  }

  return (
    <div className="grid items-start gap-5 md:grid-cols-[3fr_2fr]">
      <div className="flex min-w-0 flex-col gap-5">
        <Panel title={say('teach.questions')}>
          <QuestionPicker value={questions} onChange={pick} />
        </Panel>
        <Panel title={say('teach.race')}>
          <MinutesField typed={typedMinutes} onType={setTypedMinutes} />
          <Segmented
            label={say('teach.names')}
            value={names}
            onChange={setNames}
            options={(['typed', 'generated'] as const).map((value) => ({
              value,
              label: say('teach.namesOption', { names: value }),
            }))}
          />
          <Switch
            label={say('teach.own')}
            hint={say('teach.ownHint')}
            checked={isOwn}
            onChange={setIsOwn}
          />
        </Panel>
        {isOwn && (
          <Suspense fallback={<LoadingState />}>
            <OwnSetup
              own={own}
              planned={plan.data}
              onChange={(change) => setOwn({ ...own, ...change })}
              onFault={setRulesFault}
            />
          </Suspense>
        )}
      </div>
      <div className="contents md:sticky md:top-4 md:flex md:min-w-0 md:flex-col md:gap-4">
        <PlanPanel plan={plan} onRemedy={(rules) => setOwn({ ...own, rules })} />
        <div className="sticky bottom-14 z-10 flex flex-col gap-2 bg-paper pt-2 pb-3 max-md:-mx-4 max-md:px-4 md:bottom-0">
          {(fault ?? creation.error) && <Notice tone="error">{fault ?? creation.error}</Notice>}
          <Button
            tone="primary"
            size="large"
            icon={Flag}
            disabled={fault !== undefined}
            busy={creation.busy !== undefined}
            onClick={() => creation.run(create)}
          >
            {say('teach.create')}
          </Button>
          <p className="text-center text-muted text-sm leading-tight">
            {say('teach.erased', { days: RACE_LIMITS.nameDays })}
          </p>
        </div>
      </div>
    </div>
  )
}

function MinutesField({ typed, onType }: { typed: string; onType(text: string): void }): ReactNode {
  const [isOther, setIsOther] = useState(!USUAL_MINUTES.includes(Number(typed)))
  return (
    <>
      <Segmented<number | 'other'>
        label={say('teach.minutes')}
        value={isOther ? 'other' : Number(typed)}
        onChange={(value) => {
          setIsOther(value === 'other')
          if (value !== 'other') onType(String(value))
        }}
        options={[
          ...USUAL_MINUTES.map((value) => ({ value, label: teacherText.number(value) })),
          { value: 'other', label: say('teach.otherMinutes') },
        ]}
      />
      {isOther && (
        <NumberInput
          label={say('teach.minutesField')}
          {...MINUTES}
          value={typed}
          onType={onType}
          onStep={(minutes) => onType(String(minutes))}
          className="max-w-40"
        />
      )}
    </>
  )
}
