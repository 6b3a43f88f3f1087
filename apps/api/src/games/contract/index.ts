export * from '@ladders/protocol'
