import type { FastifyInstance } from 'fastify'
import { OperatorError } from '../operator-error.ts'

/** Listens, and gives the address. `prefix` starts the names of the settings that chose it. */
export async function listen(
  app: FastifyInstance,
  host: string,
  port: number,
  prefix = '',
): Promise<string> {
  const notHere = `This machine has no address ${host}. Set ${prefix}HOST to one that it has.`
  const faults: Record<string, string> = {
    EADDRINUSE: `Port ${port} is in use. Stop the program that has it, or set ${prefix}PORT to another.`,
    EACCES: `This user may not listen on port ${port}. Set ${prefix}PORT to one above 1023.`,
    EADDRNOTAVAIL: notHere,
    ENOTFOUND: notHere,
  }
  return app.listen({ host, port, backlog: 4096 }).catch((error: NodeJS.ErrnoException) => {
    const fault = faults[String(error.code)]
    throw fault === undefined ? error : new OperatorError(fault)
  })
}
