/** A fault in how the server was set up. Its message says what to do, so no stack is shown. */
export class OperatorError extends Error {
  override readonly name: string = 'OperatorError'
}

/** Ends a command that failed. The system's errors, such as a missing file, need no stack either. */
export function exitWith(error: unknown): never {
  const plain = error instanceof OperatorError || (error instanceof Error && 'syscall' in error)
  console.error(plain ? error.message : error)
  process.exit(1)
}
