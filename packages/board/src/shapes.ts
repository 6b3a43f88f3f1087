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

/** XML has no way to write control characters or half a surrogate pair, even as entities. */
function escaped(text: string): string {
  return text.replace(
    /[&<>"]|[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu,
    (character) => ENTITIES[character] ?? '\ufffd',
  )
}
