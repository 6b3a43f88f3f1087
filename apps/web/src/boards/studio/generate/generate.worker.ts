import { expose } from 'comlink'
import { generate } from './generate.ts'

expose(generate)
