import { clsx } from 'clsx'
import { Ban, Info } from 'lucide-react'
import { memo, type ReactNode, useEffect, useRef, useState } from 'react'
import { TokenIcon } from '../../board/token-icon.tsx'
import { Button } from '../../design/button.tsx'
import { Badge } from '../../design/notice.tsx'
import { Panel } from '../../design/panel.tsx'
import { Segmented } from '../../design/segmented.tsx'
import { isolate, type TurnContext, turnText } from '../../turns/explain.ts'
import type { Moment } from './moments.ts'
import { changeWords, refusalWords } from './timeline-words.ts'

const PAGE = 300
const NEARBY = 20
const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium' })
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'full' })
const SCOPES = [
  { value: 'all', label: 'Everything' },
  { value: 'notable', label: 'Only the unusual' },
] as const
const ROLLERS = { player: undefined, clock: 'warning', bot: 'info' } as const

interface TimelinePanelProps {
  moments: readonly Moment[]
  context: TurnContext
  position: number
  onShow: (roll: number) => void
}

export function TimelinePanel({
  moments,
  context,
  position,
  onShow,
}: TimelinePanelProps): ReactNode {
  const [scope, setScope] = useState<(typeof SCOPES)[number]['value']>('all')
  const [most, setMost] = useState(PAGE)
  const listed = moments.filter((one) => scope === 'all' || one.type !== 'roll' || one.absence)
  const shownAt = listed.findIndex(({ type, rolls }) => type === 'roll' && rolls === position)
  const length = Math.max(most, shownAt + NEARBY)
  const box = useRef<HTMLDivElement>(null)
  // Keeps the roll that is on the board in view, and moves nothing but this box to do so.
  useEffect(() => {
    const line = box.current!.querySelectorAll('li')[shownAt]
    if (!line) return
    const { scrollTop, clientHeight } = box.current!
    const isInView =
      line.offsetTop >= scrollTop && line.offsetTop + line.offsetHeight <= scrollTop + clientHeight
    if (!isInView) box.current!.scrollTop = line.offsetTop - clientHeight / 2
  }, [shownAt])
  const scopes = (
    <Segmented label="Show" hideLabel value={scope} onChange={setScope} options={SCOPES} />
  )
  return (
    <Panel title="Timeline" aside={scopes}>
      <div ref={box} className="relative -mx-2 max-h-[28rem] overflow-y-auto px-1">
        <ol className="text-sm">
          {listed.slice(0, length).map((moment, at) => (
            <Line
              key={moment.key}
              {...{ moment, context, onShow }}
              opensDay={at === 0 || DAY.format(listed[at - 1]!.at) !== DAY.format(moment.at)}
              isShown={moment.type === 'roll' && moment.rolls === position}
            />
          ))}
        </ol>
        {listed.length > length && (
          <Button size="small" className="my-2 w-full" onClick={() => setMost(length * 3)}>
            Later events
          </Button>
        )}
      </div>
    </Panel>
  )
}

interface LineProps extends Pick<TimelinePanelProps, 'context' | 'onShow'> {
  moment: Moment
  opensDay: boolean
  isShown: boolean
}

const Line = memo(function Line({ moment, context, opensDay, isShown, onShow }: LineProps) {
  const Icon = moment.type === 'refusal' ? Ban : Info
  return (
    <li>
      {opensDay && <p className="px-1 pt-2 pb-1 font-extrabold">{DAY.format(moment.at)}</p>}
      <button
        type="button"
        aria-current={isShown || undefined}
        onClick={() => onShow(moment.rolls)}
        className="grid w-full grid-cols-[auto_1fr_auto] items-center gap-x-2 rounded-xl p-1 text-left -outline-offset-2 hover:bg-well aria-[current]:bg-sun-soft sm:grid-cols-[auto_auto_1fr_auto]"
      >
        <time className="text-muted text-xs tabular-nums max-sm:col-span-full">
          {CLOCK.format(moment.at)}
        </time>
        {moment.type === 'roll' ? (
          <TokenIcon seat={moment.turn.seat} className="size-5" />
        ) : (
          <Icon aria-hidden className={clsx('size-5', Icon === Ban ? 'text-berry' : 'text-sky')} />
        )}
        <span className={clsx('min-w-0 break-words', moment.type !== 'roll' && 'font-bold')}>
          {wordsFor(moment, context)}
        </span>
        {moment.type === 'roll' && (
          <Badge tone={ROLLERS[moment.turn.by]}>
            {moment.rolls} · {moment.turn.by}
          </Badge>
        )}
      </button>
    </li>
  )
})

function wordsFor(moment: Moment, context: TurnContext): string {
  if (moment.type === 'roll') return turnText(moment.turn, context)
  const name = moment.seat === null ? null : isolate(context.names[moment.seat]!)
  return moment.type === 'change'
    ? changeWords(moment.change.kind, name ?? 'Someone who has since gone')
    : refusalWords(moment.refusal, name ?? 'Someone with no seat')
}
