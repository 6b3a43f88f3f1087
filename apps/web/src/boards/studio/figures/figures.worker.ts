import { expose } from 'comlink'
import { bestMovesOf, skillOf } from '../choices/solve.ts'
import { figuresOf } from './figures.ts'

const solvers = { figuresOf, bestMovesOf, skillOf }

export type Solvers = typeof solvers

expose(solvers)
