import type { BoardJson } from '@ladders/engine'
import { ChartLine, ShieldCheck, Smartphone } from 'lucide-react'
import type { ReactNode } from 'react'
import { Mascot } from '../design/mascot.tsx'
import { PageShell } from '../design/shell/page-shell.tsx'
import { homeText } from '../language/home-text.ts'
import { text } from '../language/text.ts'
import { CodeForm } from './code-form.tsx'
import { DemoBoard } from './demo-board.tsx'
import { StartButtons } from './start-buttons.tsx'
import { WhenReady } from './when-ready.tsx'

const { say, rich } = homeText

const FEATURES = [
  {
    Icon: Smartphone,
    colours: 'bg-sky-soft text-sky',
    title: say('home.screens'),
    words: say('home.screensMeans'),
  },
  {
    Icon: ChartLine,
    colours: 'bg-berry-soft text-berry',
    title: say('home.chances'),
    words: say('home.chancesMeans'),
  },
  {
    Icon: ShieldCheck,
    colours: 'bg-leaf-soft text-leaf',
    title: say('home.dice'),
    words: say('home.diceMeans'),
  },
]

export interface HomeProps {
  /** For the picture. */
  board: BoardJson
}

export function Home({ board }: HomeProps): ReactNode {
  return (
    <PageShell>
      <div className="grid items-center gap-x-14 gap-y-8 pt-1 md:grid-cols-2 md:pt-8 short:items-start short:pt-0">
        <div className="flex min-w-0 flex-col gap-4 md:gap-6 short:gap-2">
          <div className="flex items-center gap-2">
            <h1 className="grow whitespace-nowrap text-[2.5rem] leading-[0.95] sm:text-[3.5rem] lg:text-7xl short:whitespace-normal short:text-3xl">
              {rich('home.heading', {
                first: (words) => <span className="block text-leaf short:inline">{words}</span>,
                second: (words) => <span className="text-berry">{words}</span>,
              })}
            </h1>
            <Mascot className="pointer-events-none -ms-5 -mt-14 w-26 min-w-0 sm:w-36 md:hidden short:hidden rtl:-scale-x-100" />
          </div>
          <p className="text-lg text-muted leading-snug sm:text-xl short:text-base">
            {say('home.intro')}
          </p>
          <WhenReady>
            <StartButtons />
            <CodeForm />
          </WhenReady>
          <a href="/teach" className="link -my-2 self-start py-2">
            {text.say('start.teach')}
          </a>
        </div>
        <DemoBoard board={board} />
      </div>
      <ul className="mt-12 grid gap-6 md:mt-16 md:grid-cols-3">
        {FEATURES.map(({ Icon, colours, title, words }) => (
          <li key={title} className="flex gap-3.5">
            <span
              className={`grid size-12 shrink-0 -rotate-6 place-items-center rounded-2xl ${colours}`}
            >
              <Icon aria-hidden strokeWidth={2.4} />
            </span>
            <div>
              <h2 className="text-lg">{title}</h2>
              <p className="text-muted leading-snug">{words}</p>
            </div>
          </li>
        ))}
      </ul>
    </PageShell>
  )
}
