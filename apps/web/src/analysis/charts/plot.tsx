import { type ReactNode, type Ref, useRef } from 'react'
import {
  Area,
  Bar,
  CartesianGrid,
  ComposedChart,
  Line,
  ReferenceLine,
  ResponsiveContainer,
  Tooltip,
  useChartWidth,
  usePlotArea,
  XAxis,
  YAxis,
} from 'recharts'
import { figuresText } from '../../language/figures-text.ts'
import { direction, figure } from '../../language/formats.ts'

/** One field of the rows, drawn. */
export interface Series {
  readonly key: string
  readonly label: string
  readonly kind: 'line' | 'area' | 'bar'
  /** Any CSS colour. The theme's, in turn, by default. */
  readonly colour?: string
  readonly dashed?: boolean
  readonly stacked?: boolean
  /** Stands in the legend for the coloured dot. */
  readonly icon?: ReactNode
}

export interface ChartProps {
  /** What the chart shows, in a sentence, for those who cannot see it. */
  label: string
  rows: readonly object[]
  /** The field along the bottom: a scale if it holds numbers and there are no bars, else categories. */
  x: string
  series: readonly Series[]
  xLabel?: string
  formatX?(value: number | string): string
  formatY?(value: number): string
  yMax?: number
  /** Upright lines, such as a median or a turning point. */
  marks?: readonly { x: number | string; label?: string }[]
  /** Called with the index of the row that was clicked or tapped. */
  onPick?: (row: number) => void
  height?: number
}

const TEXT = { fill: 'var(--color-muted)', fontSize: 12, fontWeight: 700 }
/** The axes run left to right in every language, but words keep their own order. */
const CAPTION = { ...TEXT, style: { direction } }
const TOOLTIP = {
  background: 'var(--color-card)',
  border: '2px solid var(--color-line)',
  borderRadius: 14,
  direction,
  fontSize: 13,
  fontWeight: 700,
  maxWidth: 190,
  whiteSpace: 'normal',
} as const

export function Plot(props: ChartProps): ReactNode {
  const { label, rows, x, series, xLabel, marks = [], yMax, onPick } = props
  const { formatX = String, formatY = (value) => figure(value, Number.isInteger(value) ? 0 : 2) } =
    props
  const isScale =
    typeof (rows[0] as Record<string, unknown> | undefined)?.[x] === 'number' &&
    series.every(({ kind }) => kind !== 'bar')
  const area = useRef<SVGRectElement>(null)

  /** The library's active row follows the pointer a frame late, so at a tap it is the last tap's. */
  function pick({ clientX }: { clientX: number }): void {
    if (!onPick || !area.current) return
    const { left, width } = area.current.getBoundingClientRect()
    const places = rows.map((row, at) => (isScale ? Number(row[x as keyof object]) : at))
    const [from, to] = isScale ? [places[0]!, places.at(-1)!] : [-0.5, rows.length - 0.5]
    const wanted = from + ((clientX - left) / width) * (to - from)
    const away = (at: number) => Math.abs(places[at]! - wanted)
    onPick(places.reduce((nearest, _, at) => (away(at) < away(nearest) ? at : nearest), 0))
  }

  return (
    <ResponsiveContainer initialDimension={{ width: 300, height: 200 }}>
      <ComposedChart
        aria-label={label}
        data={rows}
        margin={{ top: marks.length > 0 ? 20 : 8, right: 14, bottom: 0, left: 0 }}
        onClick={(_, event) => pick(event)}
      >
        <PlotArea ref={area} />
        <CartesianGrid vertical={false} stroke="var(--color-line)" />
        <XAxis
          dataKey={x}
          {...(isScale && { type: 'number', domain: ['dataMin', 'dataMax'], allowDecimals: false })}
          tickFormatter={(value) => formatX(value)}
          tick={TEXT}
          tickLine={false}
          minTickGap={16}
          stroke="var(--color-edge)"
          height={xLabel ? 40 : 24}
          label={xLabel ? { ...CAPTION, value: xLabel, position: 'insideBottom' } : undefined}
        />
        <YAxis
          domain={[0, yMax ?? 'auto']}
          tickFormatter={(value) => formatY(value)}
          tick={TEXT}
          tickLine={false}
          axisLine={false}
          width="auto"
        />
        <Tooltip
          isAnimationActive={false}
          contentStyle={TOOLTIP}
          itemStyle={{ color: 'var(--color-ink)', padding: 0 }}
          cursor={{ stroke: 'var(--color-edge)' }}
          formatter={(value) => formatY(Number(value))}
          labelFormatter={(at) => {
            const value = formatX(at as string)
            return xLabel ? figuresText.say('chart.point', { axis: xLabel, value }) : value
          }}
        />
        {series.map(draw)}
        {marks.map((mark) => (
          <ReferenceLine
            key={`${mark.x} ${mark.label}`}
            x={mark.x}
            stroke="var(--color-ink)"
            strokeWidth={1.5}
            strokeDasharray={mark.label ? '4 4' : undefined}
            label={<MarkLabel words={mark.label} />}
          />
        ))}
      </ComposedChart>
    </ResponsiveContainer>
  )
}

interface MarkLabelProps {
  words: string | undefined
  /** The top of the line, which the chart fills in. */
  viewBox?: { x: number; y: number }
}

/** Stands over its line, or as near as it can without leaving the chart. */
function MarkLabel({ words, viewBox }: MarkLabelProps): ReactNode {
  const width = useChartWidth()
  if (!words || !viewBox || !width) return null
  const half = 0.3 * CAPTION.fontSize * words.length
  const x = Math.min(viewBox.x, width - half)
  return (
    <text {...CAPTION} fill="var(--color-ink)" x={x} y={viewBox.y - 5} textAnchor="middle">
      {words}
    </text>
  )
}

/** Marks out the area between the axes, unseen. */
function PlotArea({ ref }: { ref: Ref<SVGRectElement> }): ReactNode {
  return <rect ref={ref} {...usePlotArea()} fill="none" />
}

function draw({ key, label, kind, colour, dashed, stacked }: Series): ReactNode {
  const common = { dataKey: key, name: label, isAnimationActive: false }
  const stackId = stacked ? 'stack' : undefined
  const stroke = { stroke: colour, strokeWidth: 2.5, strokeDasharray: dashed ? '6 4' : undefined }
  if (kind === 'bar') {
    return (
      <Bar
        key={key}
        {...common}
        stackId={stackId}
        fill={colour}
        maxBarSize={48}
        radius={stacked ? 0 : [4, 4, 0, 0]}
      />
    )
  }
  if (kind === 'area') {
    return (
      <Area key={key} {...common} {...stroke} stackId={stackId} fill={colour} fillOpacity={0.2} />
    )
  }
  return <Line key={key} {...common} {...stroke} dot={false} strokeLinejoin="round" />
}
