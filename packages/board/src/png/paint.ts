import { Path2D, type SKRSContext2D } from '@napi-rs/canvas'
import { type Attributes, isDrawn, legible, type Shape } from '../shapes.ts'

/** What SVG assumes of an attribute that no ancestor states. */
const INITIAL: Attributes = {
  fill: '#000',
  fillOpacity: 1,
  stroke: 'none',
  strokeOpacity: 1,
  strokeWidth: 1,
  strokeLinecap: 'butt',
  strokeLinejoin: 'miter',
  fontSize: 16,
}

/**
 * Paints the art on a canvas, whose text is shaped as a browser's is. The SVG renderers for Node
 * that can be given fonts run Devanagari letters together or leave Arabic ones apart.
 */
export function paint(
  context: SKRSContext2D,
  node: Shape,
  fonts: string,
  inherited: Attributes = INITIAL,
): void {
  if (!isDrawn(node)) return
  const { transform, ...stated } = node.attributes
  const style: Record<string, Attributes[string]> = { ...inherited }
  for (const [name, value] of Object.entries(stated)) style[name] = value ?? style[name]

  context.save()
  if (transform) applyTransform(context, String(transform))
  const path = pathOf(node)
  if (path)
    mark(
      context,
      style,
      () => context.fill(path),
      () => context.stroke(path),
    )
  for (const child of node.children) {
    if (typeof child === 'string') write(context, child, style, fonts)
    else paint(context, child, fonts, style)
  }
  context.restore()
}

function applyTransform(context: SKRSContext2D, transform: string): void {
  for (const [, name, values] of transform.matchAll(/(\w+)\((.*?)\)/g)) {
    const [first = 0, second = 0] = values!.split(' ').map(Number)
    if (name === 'translate') context.translate(first, second)
    else if (name === 'rotate') context.rotate((first * Math.PI) / 180)
    else context.scale(first, first)
  }
}

function pathOf({ tag, attributes }: Shape): Path2D | undefined {
  const at = (name: string) => Number(attributes[name] ?? 0)
  if (tag === 'path') return new Path2D(String(attributes.d))
  if (!['rect', 'circle', 'ellipse'].includes(tag)) return undefined
  const path = new Path2D()
  if (tag === 'rect') path.roundRect(at('x'), at('y'), at('width'), at('height'), at('rx'))
  else path.ellipse(at('cx'), at('cy'), at('rx') || at('r'), at('ry') || at('r'), 0, 0, 2 * Math.PI)
  path.closePath()
  return path
}

function write(context: SKRSContext2D, text: string, style: Attributes, fonts: string): void {
  const [x, y] = [Number(style.x), Number(style.y)]
  // As in SVG, a run of white space is one space.
  const line = legible(text).trim().replace(/\s+/g, ' ')
  context.font = `600 ${style.fontSize}px ${fonts}`
  context.textAlign = style.textAnchor === 'middle' ? 'center' : 'left'
  mark(
    context,
    style,
    () => context.fillText(line, x, y),
    () => context.strokeText(line, x, y),
  )
}

function mark(context: SKRSContext2D, style: Attributes, fill: () => void, stroke: () => void) {
  if (style.fill !== 'none') {
    context.fillStyle = String(style.fill)
    context.globalAlpha = Number(style.fillOpacity)
    fill()
  }
  if (style.stroke === 'none') return
  context.strokeStyle = String(style.stroke)
  context.globalAlpha = Number(style.strokeOpacity)
  context.lineWidth = Number(style.strokeWidth)
  context.lineCap = style.strokeLinecap as typeof context.lineCap
  context.lineJoin = style.strokeLinejoin as typeof context.lineJoin
  if (style.strokeDasharray)
    context.setLineDash(String(style.strokeDasharray).split(' ').map(Number))
  stroke()
}
