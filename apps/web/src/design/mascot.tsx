import type { ReactNode } from 'react'

const BODY = 'M14 86c16 8 26 2 32-8s18-16 26-4 30 18 36-2c4-14-6-22-4-36'

/** The snake who fronts empty and broken pages. */
export function Mascot({
  mood = 'happy',
  className,
}: {
  mood?: 'happy' | 'dizzy'
  className?: string
}): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 144 104" className={className} fill="none" strokeLinecap="round">
      <ellipse cx="68" cy="97" rx="58" ry="5" fill="var(--color-line)" />
      <path d="M4 78q2 12 16 16l3-12q-10 2-19-4" fill="#2fae6b" />
      <path
        d={BODY}
        pathLength="100"
        stroke="#2fae6b"
        strokeWidth="15"
        strokeDasharray="0 5 95"
        strokeLinecap="butt"
      />
      <path
        d={BODY}
        stroke="#ffe08a"
        strokeWidth="6"
        strokeDasharray="0 13"
        strokeDashoffset="-12"
      />
      <path d="M124 36l9 3m0 0l5-3m-5 3l3 5" stroke="#e5484d" strokeWidth="2.6" />
      <ellipse cx="107" cy="29" rx="21" ry="17" fill="#2fae6b" />
      {[99, 116].map((x) => (
        <g key={x} stroke="#2b1d3a" strokeWidth="2">
          <circle cx={x} cy="17" r="8" fill="#fff" stroke="#2fae6b" />
          {mood === 'happy' ? (
            <circle cx={x + 1} cy="18" r="2.6" fill="#2b1d3a" />
          ) : (
            <path d={`M${x - 3} 14l6 6m0-6l-6 6`} />
          )}
        </g>
      ))}
      <path
        d={mood === 'happy' ? 'M100 33q9 8 19 0' : 'M100 36q3-4 6 0t6 0t6 0'}
        stroke="#2b1d3a"
        strokeWidth="2.4"
      />
    </svg>
  )
}
