// Loaded into the server with --expose-gc: on a signal, prints what survives a collection.
process.on('SIGUSR2', () => {
  globalThis.gc()
  const { heapUsed, external } = process.memoryUsage()
  console.log(`live bytes ${heapUsed + external}`)
})
