/** A fault in how the server was set up. Its message says what to do, so no stack is shown. */
export class OperatorError extends Error {
  override readonly name = 'OperatorError'
}
