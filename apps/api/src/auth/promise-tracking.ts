import {
  getCurrentAuthContextAsyncLocalStorage,
  getCurrentDBAdapterAsyncLocalStorage,
  getRequestStateAsyncLocalStorage,
} from '@better-auth/core/context'

const storages = await Promise.all([
  getCurrentAuthContextAsyncLocalStorage(),
  getCurrentDBAdapterAsyncLocalStorage(),
  getRequestStateAsyncLocalStorage(),
])

let running = 0

/**
 * Every call into better-auth must go through this. Before Node 24, its async storage makes Node
 * track every promise in the process, which slows every roll. So the storage is
 * switched off between calls; better-auth's next use switches it on again.
 */
export async function withAuthStorage<Value>(call: () => Promise<Value>): Promise<Value> {
  running++
  try {
    return await call()
  } finally {
    if (--running === 0) for (const storage of storages) storage.disable()
  }
}
