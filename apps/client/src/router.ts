// The build writes these types out in full, so that nobody need install the server for them.
export type { AppRouter, ErrorDetails } from '@ladders/api'
