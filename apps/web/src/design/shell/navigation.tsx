'use client'

import { CircleUserRound, Dices, History, LayoutGrid, PencilRuler } from 'lucide-react'
import Link from 'next/link'
import { useRouter } from 'next/router'
import type { ReactNode } from 'react'
import { frameText } from '../../language/frame-text.ts'

const { say } = frameText

const PLACES = [
  { href: '/', label: say('frame.play'), Icon: Dices },
  { href: '/boards', label: say('frame.boards'), Icon: LayoutGrid },
  { href: '/studio', label: say('frame.studio'), Icon: PencilRuler },
  { href: '/games', label: say('frame.games'), Icon: History },
  { href: '/account', label: say('frame.account'), Icon: CircleUserRound },
]

/** A tab bar under the thumb on phones, and a row in the header on wider screens. */
export function Navigation({ places = PLACES }: { places?: typeof PLACES }): ReactNode {
  const path = useRouter().pathname
  return (
    <nav
      aria-label={say('frame.navigation')}
      className="flex max-md:fixed max-md:inset-x-0 max-md:bottom-0 max-md:z-30 max-md:border-t-2 max-md:bg-card max-md:p-1 md:gap-1"
    >
      {places.map(({ href, label, Icon }) => (
        <Link
          key={href}
          href={href}
          prefetch={false}
          aria-current={path === href ? 'page' : undefined}
          className="flex items-center whitespace-nowrap rounded-2xl font-display font-medium text-muted hover:text-ink aria-[current]:bg-sun-soft aria-[current]:text-ink max-md:flex-1 max-md:flex-col max-md:py-1.5 max-md:text-xs md:gap-2 md:px-3.5 md:py-2"
        >
          <Icon aria-hidden className="size-5.5 md:size-5" strokeWidth={2.2} />
          {label}
        </Link>
      ))}
    </nav>
  )
}
