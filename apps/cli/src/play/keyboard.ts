import { createInterface } from 'node:readline'

/** What a shell reports of a program that Ctrl-C stopped. */
const INTERRUPTED = 130

export interface Keyboard {
  /** The next line, trimmed and in lower case, or `null` once input has ended or Ctrl-C is pressed. */
  ask(prompt: string): Promise<string | null>
  close(): void
}

/** Lines that come before they are asked for, typed ahead or piped in, wait their turn. */
export function openKeyboard(): Keyboard {
  const { stdin: input, stdout: output } = process
  const reader = createInterface({ input, output, terminal: Boolean(input.isTTY && output.isTTY) })
  const lines = reader[Symbol.asyncIterator]()
  let isClosed = false
  reader.on('close', () => {
    isClosed = true
  })
  const interrupt = () => {
    process.exitCode = INTERRUPTED
    reader.close()
  }
  // A terminal in raw mode hands Ctrl-C to the reader, and any other to the process.
  reader.on('SIGINT', interrupt)
  process.once('SIGINT', interrupt)

  return {
    async ask(prompt) {
      if (isClosed) output.write(prompt)
      else {
        reader.setPrompt(prompt)
        reader.prompt()
      }
      const { done, value } = await lines.next()
      if (done || !reader.terminal) output.write('\n')
      return done ? null : value.trim().toLowerCase()
    },
    close() {
      process.off('SIGINT', interrupt)
      reader.close()
    },
  }
}
