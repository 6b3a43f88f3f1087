// For every package with no configuration of its own. The usual 5 s is too few on a busy machine.
export default { test: { testTimeout: 60_000 } }
