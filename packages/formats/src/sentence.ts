import type { Refusal } from '@ladders/engine'

/** A fault or note, but for its code and place. */
export type Sentence = Omit<Refusal, 'code'> & { readonly reason: string }

type Value = string | number | readonly string[] | Pick<Refusal, 'message'>

/** The names in braces. `{sheets_list}` stands for the list `sheets`. */
type Names<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? (Name extends `${infer List}_list` ? List : Exclude<Name, `"${string}`>) | Names<Rest>
  : never

type Params<Text> = [Names<Text>] extends [never] ? [] : [params: Record<Names<Text>, Value>]

/** Fills in one of a table's sentences. */
export type Say<Table> = <Key extends keyof Table & string>(
  reason: Key,
  ...params: Params<Table[Key]>
) => Sentence

export function sayFrom<Table extends Readonly<Record<string, string>>>(table: Table): Say<Table> {
  return (reason, ...[given]) => {
    const params = given as Readonly<Record<string, Value>> | undefined
    if (!params) return { reason, message: table[reason]! }
    const fill = (_: string, name: string) => shown(params[name]!)
    return { reason, message: table[reason]!.replace(/\{([a-z]+)(?:_list)?\}/g, fill), params }
  }
}

function shown(value: Value): string {
  if (typeof value !== 'object') return String(value)
  return 'message' in value ? value.message : value.join(', ')
}
