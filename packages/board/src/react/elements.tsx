import { createElement, Fragment, type ReactNode } from 'react'
import { drawToken } from '../art/tokens.ts'
import type { Shape } from '../shapes.ts'

export function toElements(shapes: readonly Shape[]): ReactNode {
  return createElement(Fragment, null, ...shapes.map(toElement))
}

function toElement(node: Shape | string, key: number): ReactNode {
  if (typeof node === 'string') return node
  const children = node.children.map(toElement)
  return createElement(node.tag, { key, ...node.attributes }, children[1] ? children : children[0])
}

export interface TokenIconProps {
  seat: number
  className?: string | undefined
  /** Its width and height, if no class sets them. By default 1em. */
  size?: number | string
}

/** A seat's token, as decoration beside its player's name. */
export function TokenIcon({ seat, className, size = '1em' }: TokenIconProps): ReactNode {
  return (
    <svg aria-hidden viewBox="-50 -50 100 100" className={className} width={size} height={size}>
      {toElements([drawToken(seat)])}
    </svg>
  )
}
