import { type ReactNode, useEffect, useRef } from 'react'
import { takeFocus } from '../../browser/focus.ts'
import { Mascot } from '../../design/mascot.tsx'
import { LanguageButton } from '../../design/shell/language-button.tsx'

interface MessagePageProps {
  title: string
  intro?: string | undefined
  /** In the mascot's place. */
  picture?: ReactNode
  children?: ReactNode
}

/** A page with one thing to say. Its title takes the focus, so that a screen reader says it too. */
export function MessagePage({ title, intro, picture, children }: MessagePageProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null)
  useEffect(() => {
    if (title && !(document.activeElement instanceof HTMLInputElement)) takeFocus(heading.current!)
  }, [title])
  return (
    <main className="mx-auto flex min-h-dvh max-w-md flex-col justify-center gap-4 px-4 py-6 roomy:max-w-lg short:gap-2 short:py-3">
      <div className="flex flex-col items-center gap-2 text-center">
        {picture ?? <Mascot className="w-28 roomy:w-40 short:hidden" />}
        <h1
          ref={heading}
          tabIndex={-1}
          className="wrap-anywhere text-3xl outline-none roomy:text-4xl"
        >
          {title}
        </h1>
        {intro && <p className="wrap-anywhere text-balance text-lg text-muted">{intro}</p>}
      </div>
      {children}
      <LanguageButton className="absolute end-1 top-1" />
    </main>
  )
}
