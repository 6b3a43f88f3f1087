import { expose } from 'comlink'
import { figuresOf } from './figures.ts'

expose(figuresOf)
