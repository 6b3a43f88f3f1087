/** Attributes are named as React names them. One that is `undefined` is left out. */
export type Attributes = Readonly<Record<string, string | number | undefined>>

/** An SVG element as plain data. The art is made of these, and becomes markup or React elements. */
export interface Shape {
  readonly tag: string
  readonly attributes: Attributes
  readonly children: readonly (Shape | string)[]
}

export function shape(
  tag: string,
  attributes: Attributes,
  children: readonly (Shape | string | false | undefined)[] = [],
): Shape {
  return { tag, attributes, children: children.filter((child): child is Shape | string => !!child) }
}

export function isDrawn({ tag }: Shape): boolean {
  return tag !== 'desc' && tag !== 'title' && tag !== 'style'
}

/**
 * The same drawing without `paint-order`: all the strokes, and then all the fills. A program that
 * does not know that attribute would paint each number's halo over it.
 */
export function withoutPaintOrder(node: Shape): Shape {
  const { paintOrder, ...attributes } = node.attributes
  if (!paintOrder) return mapChildren(node, withoutPaintOrder)
  const without = (paint: 'fill' | 'stroke', part: Shape): Shape => ({
    ...mapChildren(part, (child) => without(paint, child)),
    attributes: { ...part.attributes, [paint]: undefined },
  })
  const passes = (['fill', 'stroke'] as const).map((paint) =>
    shape('g', { [paint]: 'none' }, [without(paint, { ...node, attributes })]),
  )
  return shape('g', {}, passes)
}

function mapChildren(node: Shape, change: (child: Shape) => Shape): Shape {
  const children = node.children.map((child) => (typeof child === 'string' ? child : change(child)))
  return { ...node, children }
}

/** Well-formed XML, whatever its text holds. */
export function toMarkup(node: Shape | string): string {
  if (typeof node === 'string') return escaped(node)
  let markup = `<${node.tag}`
  for (const [name, value] of Object.entries(node.attributes)) {
    if (value === undefined) continue
    const written = typeof value === 'number' ? +value.toFixed(3) : escaped(value)
    markup += ` ${xmlName(name)}="${written}"`
  }
  if (node.children.length === 0) return `${markup}/>`
  return `${markup}>${node.children.map(toMarkup).join('')}</${node.tag}>`
}

function xmlName(name: string): string {
  if (name === 'viewBox') return name
  return name === 'className' ? 'class' : name.replace(/[A-Z]/g, '-$&').toLowerCase()
}

const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
}

function escaped(text: string): string {
  return legible(text).replace(/[&<>"]/g, (character) => ENTITIES[character]!)
}

/** XML has no way to write control characters or half a surrogate pair, so they become spaces. */
export function legible(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
}
