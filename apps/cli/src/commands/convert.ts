import { type BoardFlags, loadBoard } from '../load-board.ts'
import { type Output, type OutputFlags, saveBoard } from '../output.ts'
import { plain, print } from '../terminal.ts'

interface Flags extends BoardFlags, OutputFlags {
  readonly out: Output<'json' | 'csv'>
  readonly json?: boolean
}

export async function convert(source: string, flags: Flags): Promise<void> {
  const { board, rules } = await loadBoard(source, flags)
  await saveBoard(flags.out, { board, house: rules }, flags)
  print(flags, { board, rules }, () => [`Saved as ${plain(flags.out.path)}.`])
}
