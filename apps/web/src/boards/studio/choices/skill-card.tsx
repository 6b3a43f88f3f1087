import type { Skill } from '@ladders/analysis'
import type { Result } from '@ladders/engine'
import { type ReactNode, useEffect, useEffectEvent, useMemo } from 'react'
import { faultText } from '../../../language/fault-text.ts'
import { percent } from '../../../language/formats.ts'
import { studioText } from '../../../language/studio-text.ts'
import { type Design, playFingerprintOf } from '../draft/design.ts'
import { useAccuracy } from '../figures/accuracy.ts'
import { SETTLE_MS, useQueue } from '../figures/queue.ts'

const { say } = studioText

/** How often a perfect player beats a greedy one. Mount it only for rules with choices. */
export function SkillCard({ board, rules, isValid }: Design & { isValid: boolean }): ReactNode {
  const skill = useSkill({ board, rules }, isValid)
  const known = skill !== 'failed' && skill?.ok ? skill.value : undefined
  return (
    <section
      aria-label={say('skill.label')}
      aria-busy={isValid && !skill}
      className="card grid grid-cols-[minmax(0,1fr)_auto] items-baseline gap-x-3 gap-y-1 p-4"
    >
      <h2 className="text-xl">{say('skill.title')}</h2>
      <p className="font-display font-semibold text-2xl text-leaf">
        {known ? percent(known.perfectWins) : '–'}
      </p>
      <p className="col-span-2 min-h-20 text-sm sm:min-h-15">
        {isValid ? skillWords(skill) : say('skill.faulty')}
      </p>
    </section>
  )
}

/** It can take seconds, so it waits for the board to stand still, and never gives an earlier board's. */
function useSkill(design: Design, isValid: boolean): Result<Skill> | 'failed' | undefined {
  const { board, rules } = design
  const accuracy = useAccuracy()
  const subject = useMemo(
    () => `${accuracy} ${playFingerprintOf({ board, rules })}`,
    [board, rules, accuracy],
  )
  const [answer, ask] = useQueue(
    async (solvers, question: { design: Design; accuracy: number; subject: string }) =>
      solvers.skillOf(question.design, question.accuracy),
  )
  const askNow = useEffectEvent(() => ask({ design, accuracy, subject }))
  useEffect(() => {
    if (!isValid) return
    const settling = setTimeout(() => askNow(), SETTLE_MS)
    return () => clearTimeout(settling)
  }, [subject, isValid])
  return isValid && answer?.question.subject === subject ? answer.value : undefined
}

function skillWords(skill: Result<Skill> | 'failed' | undefined): string {
  if (!skill) return say('skill.working')
  if (skill === 'failed') return say('skill.failed')
  if (!skill.ok) return say('skill.unknown', { reason: faultText.fault(skill.error) })
  const { perfectWins, asFirst, asSecond } = skill.value
  return say('skill.found', {
    wins: percent(perfectWins),
    first: percent(asFirst),
    second: percent(asSecond),
  })
}
