/** Up to `burst` at once, and `perSecond` in the long run. */
export interface Rate {
  readonly burst: number
  readonly perSecond: number
}

/** What one process allows one user or address. An address may be a whole school. */
export interface Limits {
  readonly messageBytes: number
  /** A request that carries a set of questions may be this large, over HTTP. */
  readonly uploadBytes: number
  readonly uploadBytesPerAddress: Rate
  readonly callsPerBatch: number
  /** A socket is dropped once this much is waiting for its reader. */
  readonly unreadBytes: number
  /** A socket is pinged this often, and dropped if it has sent nothing by the next time. */
  readonly heartbeatMs: number
  /** A socket is dropped above this many messages in a heartbeat. Each 4 KB counts as one. */
  readonly messagesPerHeartbeat: number
  readonly socketsPerUser: number
  readonly socketsPerAddress: number
  readonly subscriptionsPerUser: number
  readonly callsPerUser: Rate
  readonly callsPerAddress: Rate
  /** Of large replies. A batch can pass the burst by one reply. */
  readonly replyBytesPerUser: Rate
  readonly replyBytesPerAddress: Rate
  readonly requestsPerAddress: Rate
  readonly guestsPerAddress: Rate
  readonly passwordsPerAddress: Rate
  /** Keyed by both, so that a stranger's guesses do not lock the owner out. */
  readonly passwordsPerEmailAndAddress: Rate
  readonly passwordsPerEmail: Rate
}

const MB = 2 ** 20

/** Those on an address let 700 pupils arrive at once, and each make a mistake or reload. */
export const defaultLimits: Limits = {
  messageBytes: 256 * 1024,
  uploadBytes: 3 * MB,
  uploadBytesPerAddress: { burst: 64 * MB, perSecond: MB },
  callsPerBatch: 50,
  unreadBytes: 4 * MB,
  heartbeatMs: 20_000,
  messagesPerHeartbeat: 5_000,
  socketsPerUser: 20,
  socketsPerAddress: 2_000,
  subscriptionsPerUser: 32,
  callsPerUser: { burst: 300, perSecond: 100 },
  callsPerAddress: { burst: 15_000, perSecond: 1_000 },
  replyBytesPerUser: { burst: 2 * MB, perSecond: MB / 2 },
  replyBytesPerAddress: { burst: 128 * MB, perSecond: 8 * MB },
  requestsPerAddress: { burst: 60_000, perSecond: 1_000 },
  guestsPerAddress: { burst: 1_500, perSecond: 1 },
  passwordsPerAddress: { burst: 1_000, perSecond: 1 / 2 },
  passwordsPerEmailAndAddress: { burst: 10, perSecond: 1 / 60 },
  passwordsPerEmail: { burst: 100, perSecond: 1 / 10 },
}
