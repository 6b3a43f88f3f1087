import { createRequire } from 'node:module'
import type { CompatData, Identifier } from '@mdn/browser-compat-data'
import { type AnyNode, parse } from 'acorn'
import { full } from 'acorn-walk'
import * as css from 'css-tree'

const mdn: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data')
const { builtins } = mdn.javascript

/** Versions, by MDN's names for browsers. */
export type Versions = Record<string, number>

/** A feature as it is written, with MDN's entry for each thing that it may mean. */
type Uses = Map<string, Identifier[]>

function has(feature: Identifier, browser: string, version: number, code: string): boolean {
  return [feature.__compat?.support[browser] ?? []].flat().some((support) => {
    const since = Number.parseFloat(`${support.version_added}`.replace('≤', ''))
    const until = Number.parseFloat(`${support.version_removed ?? Infinity}`.replace('≤', ''))
    const spelling = support.alternative_name ?? support.prefix ?? ''
    return since <= version && version < until && !support.flags && code.includes(spelling)
  })
}

function lacking(uses: Uses, versions: Versions, spellings = ''): string[] {
  const isEverywhere = (meanings: Identifier[]) =>
    Object.entries(versions).every(([browser, version]) =>
      meanings.some((feature) => has(feature, browser, version, spellings)),
    )
  return [...uses]
    .filter(([, meanings]) => meanings.length > 0 && !isEverywhere(meanings))
    .map(([name]) => name)
    .sort()
}

function entry(parent: Identifier | undefined, name: string): Identifier[] {
  return parent && Object.hasOwn(parent, name) ? [parent[name]!] : []
}

function nameOf(node: AnyNode): string {
  return node.type === 'Identifier' ? node.name : ''
}

/**
 * What scripts use that some of the browsers lack. Built code has no types, so a method is known
 * by its name, and only if the scripts define none of that name. Throws on syntax after ES2022.
 */
export function lackingInScripts(scripts: string[], versions: Versions): string[] {
  const uses: Uses = new Map()
  const [called, defined] = [new Set<string>(), new Set<string>()]
  const globals = (name: string) => [...entry(builtins, name), ...entry(mdn.api, name)]

  function visit(node: AnyNode): void {
    if (node.type === 'Identifier') uses.set(node.name, globals(node.name))
    if (node.type === 'StaticBlock') {
      uses.set('static {}', [mdn.javascript.classes.static.initialization_blocks])
    }
    if (node.type === 'Literal' && /\(\?<[=!]/.test(`${node.value}`)) {
      uses.set('(?<=)', [mdn.javascript.regular_expressions.lookbehind_assertion])
    }
    if (node.type === 'MemberExpression' && !node.computed) {
      const [owner, name] = [nameOf(node.object), nameOf(node.property)]
      const meanings = ['window', 'self', 'globalThis'].includes(owner)
        ? globals(name)
        : [
            ...entry(builtins[owner], name),
            ...entry(mdn.api[owner], `${name}_static`),
            ...entry({ navigator: mdn.api.Navigator, document: mdn.api.Document }[owner], name),
          ]
      uses.set(`${owner}.${name}`, meanings)
    }
    if (node.type === 'CallExpression') {
      const { callee } = node
      if (callee.type === 'MemberExpression' && !callee.computed)
        called.add(nameOf(callee.property))
      else uses.set(`${nameOf(callee)}()`, entry(mdn.api.Window, nameOf(callee)))
    }
    if ('key' in node) defined.add(nameOf(node.key))
    if (node.type === 'AssignmentExpression' && node.left.type === 'MemberExpression') {
      defined.add(nameOf(node.left.property))
    }
  }

  for (const script of scripts) full(parse(script, { ecmaVersion: 2022 }), visit)
  const classes = [builtins, builtins.Intl, mdn.api].flatMap(Object.values)
  for (const name of called) {
    const meanings = classes.flatMap((members) =>
      [name, `${name}_static`].flatMap((key) => entry(members, key)),
    )
    if (!defined.has(name)) uses.set(`.${name}()`, meanings)
  }
  return lacking(uses, versions)
}

/** What a style sheet uses, outside any `@supports`, that some of the browsers lack. */
export function lackingInStyles(styles: string, versions: Versions): string[] {
  const uses: Uses = new Map()
  const { properties, selectors, types } = mdn.css
  const functions = [types, ...Object.values(types)]
  const units = { cq: 'container_query_length_units', dv: 'viewport_percentage_units_dynamic' }

  css.walk(css.parse(styles, { parseCustomProperty: true }), function (node) {
    const { type, name, property, unit } = node
    if (type === 'Atrule') {
      if (name === 'supports') return css.walk.skip
      uses.set(`@${name}`, entry(mdn.css['at-rules'], name))
    }
    if (type === 'Feature') uses.set(`(${name})`, entry(mdn.css['at-rules'].media, name))
    if (type === 'NestingSelector') uses.set('&', [selectors.nesting])
    if (type.startsWith('Pseudo')) uses.set(`:${name}`, entry(selectors, name))
    if (type === 'Declaration') uses.set(property, entry(properties, property))
    if (type === 'Identifier' && this.declaration) {
      const { property } = this.declaration
      uses.set(`${property}:${name}`, entry(properties[property], name))
    }
    if (type === 'Dimension') uses.set(unit, entry(types.length, units[unit.slice(0, 2)] ?? unit))
    if (type === 'Function') {
      const meanings = functions.flatMap((kind) => entry(kind, name))
      uses.set(`${name}()`, meanings)
    }
  })
  return lacking(uses, versions, styles)
}
