import { expose } from 'comlink'
import { readIncoming } from './read-incoming.ts'

expose(readIncoming)
