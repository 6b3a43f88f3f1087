'use client'

import { type Context, createContext, createElement, Fragment, type ReactNode, use } from 'react'
import { drawLook, type Shapes, type TokenLook, tokenLook } from '../art/tokens.ts'
import type { Shape } from '../shapes.ts'

export function toElements(shapes: readonly Shape[]): ReactNode {
  return createElement(Fragment, null, ...shapes.map(toElement))
}

function toElement(node: Shape | string, key: number): ReactNode {
  if (typeof node === 'string') return node
  const children = node.children.map(toElement)
  return createElement(node.tag, { key, ...node.attributes }, children[1] ? children : children[0])
}

/** Gives every board and icon inside it each seat's token: `<TokenShapes value={['cat', 'star']}>`. */
export const TokenShapes: Context<Shapes> = /* @__PURE__ */ createContext<Shapes>(undefined)

/** Each seat's token, as the nearest `TokenShapes` has them. */
export function useTokenLook(): (seat: number) => TokenLook {
  const shapes = use(TokenShapes)
  return (seat) => tokenLook(seat, shapes)
}

export interface TokenIconProps {
  seat: number
  className?: string | undefined
  /** Its width and height, if no class sets them. By default 1em. */
  size?: number | string
}

/** A seat's token, as decoration beside its player's name. */
export function TokenIcon({ seat, className, size = '1em' }: TokenIconProps): ReactNode {
  const lookOf = useTokenLook()
  return (
    <svg aria-hidden viewBox="-50 -50 100 100" className={className} width={size} height={size}>
      {toElements([drawLook(lookOf(seat))])}
    </svg>
  )
}
