import { expose } from 'comlink'
import { insightOf } from './insight.ts'

expose(insightOf)
