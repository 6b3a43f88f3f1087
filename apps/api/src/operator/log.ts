import { type Logger, pino } from 'pino'

/** A database error's other fields can quote a whole row, a game's secret included. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) }
  const { name, message, code, stack, cause } = error as NodeJS.ErrnoException
  return { name, message, code, stack, cause: cause && describeError(cause) }
}

/** Writes one JSON object a line to standard output. */
export function createLog(level: string): Logger {
  return pino({
    level,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label) => ({ level: label }) },
    serializers: { err: describeError },
  })
}
