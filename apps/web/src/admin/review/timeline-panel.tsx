import { CrowdIcon } from '@ladders/board/crowd'
import { TokenIcon } from '@ladders/board/react'
import type { TurnRecord } from '@ladders/protocol'
import type { TurnContext } from '@ladders/text'
import { clsx } from 'clsx'
import { Ban, Info, TriangleAlert } from 'lucide-react'
import { memo, type ReactNode, useEffect, useRef, useState } from 'react'
import { Button } from '../../design/button.tsx'
import { Badge } from '../../design/notice.tsx'
import { Panel } from '../../design/panel.tsx'
import { Segmented } from '../../design/segmented.tsx'
import { text } from '../../language/text.ts'
import { type Examination, recordedWords, seatName } from './examine.ts'
import type { TimelineEntry } from './timeline.ts'
import { changeWords, decisionWords, RACE_CHANGES, refusalWords } from './timeline-words.ts'

const PAGE = 300
const NEARBY = 20
const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium' })
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'full' })
const SCOPES = [
  { value: 'all', label: 'Everything' },
  { value: 'notable', label: 'Only the unusual' },
] as const
const TONES = { player: undefined, clock: 'warning', limit: 'warning', bot: 'info' } as const

interface TimelinePanelProps {
  timeline: readonly TimelineEntry[]
  seats: Examination['seats']
  /** `null` if the board or rules cannot be read. */
  context: TurnContext | null
  /** The roll to keep in view. */
  roll: number
  onShow: (roll: number) => void
  isRace?: boolean
  /** Goes above the lines. */
  children?: ReactNode
}

export function TimelinePanel({
  timeline,
  seats,
  context,
  roll,
  onShow,
  isRace = false,
  children,
}: TimelinePanelProps): ReactNode {
  const [scope, setScope] = useState<(typeof SCOPES)[number]['value']>('all')
  const [most, setMost] = useState(PAGE)
  const listed = timeline.filter((one) => scope === 'all' || isUnusual(one))
  const shownAt = listed.findIndex((one) => isRoll(one) && one.rolls >= roll && roll > 0)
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
      {children}
      <div ref={box} className="relative -mx-2 max-h-[28rem] overflow-y-auto px-1">
        <ol className="text-sm">
          {listed.slice(0, length).map((entry, at) => (
            <Line
              key={entry.key}
              {...{ entry, seats, context, onShow, isRace }}
              opensDay={at === 0 || DAY.format(listed[at - 1]!.at) !== DAY.format(entry.at)}
              isShown={at === shownAt && entry.rolls === roll}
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

interface LineProps
  extends Required<Pick<TimelinePanelProps, 'seats' | 'context' | 'onShow' | 'isRace'>> {
  entry: TimelineEntry
  opensDay: boolean
  isShown: boolean
}

const Line = memo(function Line(props: LineProps) {
  const { entry, seats, context, opensDay, isShown, onShow, isRace } = props
  const Token = isRace ? CrowdIcon : TokenIcon
  const Icon = entry.type === 'refusal' ? Ban : entry.type === 'record' ? TriangleAlert : Info
  const played = playedIn(entry)
  const by = played?.answeredBy ?? played?.chosenBy ?? played?.by
  return (
    <li>
      {opensDay && <p className="px-1 pt-2 pb-1 font-extrabold">{DAY.format(entry.at)}</p>}
      <button
        type="button"
        aria-current={isShown || undefined}
        onClick={() => onShow(entry.rolls)}
        className="grid w-full grid-cols-[auto_1fr_auto] items-center gap-x-2 rounded-xl p-1 text-left -outline-offset-2 hover:bg-well aria-[current]:bg-sun-soft sm:grid-cols-[auto_auto_1fr_auto]"
      >
        <time className="text-muted text-xs tabular-nums max-sm:col-span-full">
          {CLOCK.format(entry.at)}
        </time>
        {by && entry.type !== 'record' && entry.seat !== null ? (
          <Token seat={entry.seat} className="size-5" />
        ) : (
          <Icon aria-hidden className={clsx('size-5', Icon === Info ? 'text-sky' : 'text-berry')} />
        )}
        <span className={clsx('min-w-0 break-words', !by && 'font-bold')}>
          {(isRace && entry.type === 'change' && RACE_CHANGES[entry.change.kind]) ||
            wordsFor(entry, seats, context)}
        </span>
        {played && by && (
          <Badge tone={TONES[by]}>
            {played.index + 1}
            {!isRace &&
              ` · ${played.answeredBy ? 'answered by ' : played.chosenBy ? 'picked by ' : ''}${by}`}
          </Badge>
        )}
      </button>
    </li>
  )
})

function playedIn(
  entry: TimelineEntry,
): Pick<TurnRecord, 'index' | 'by' | 'chosenBy' | 'answeredBy'> | null {
  if (entry.type === 'roll') return entry.turn
  if ('roll' in entry) return entry.roll
  return entry.type === 'decision' ? entry.decision : null
}

function isUnusual(entry: TimelineEntry): boolean {
  if (entry.type === 'race-roll') return false
  if (entry.type === 'roll')
    return entry.absence !== null || [entry.turn.chosenBy, entry.turn.answeredBy].includes('limit')
  return entry.type !== 'decision' || entry.absence !== null || entry.isOpen
}

function isRoll({ type }: TimelineEntry): boolean {
  return type === 'roll' || type === 'race-roll' || type === 'record'
}

function wordsFor(
  entry: TimelineEntry,
  seats: Examination['seats'],
  context: TurnContext | null,
): string {
  if (entry.type === 'roll') return text.turn(entry.turn, context!)
  const name = entry.seat === null ? null : seatName({ seats }, entry.seat)
  if (entry.type === 'decision')
    return decisionWords(entry.decision, name ?? 'Someone', entry.isOpen)
  if (entry.type === 'record') return `Recorded: ${recordedWords(entry.roll, name!)}.`
  if (entry.type === 'race-roll') {
    return `${recordedWords(entry.roll, name!)}.${entry.endsLap ? ' That finished a lap.' : ''}`
  }
  return entry.type === 'change'
    ? changeWords(entry.change.kind, name ?? 'Someone who has since gone')
    : refusalWords(entry.refusal, name ?? 'Someone with no seat')
}
