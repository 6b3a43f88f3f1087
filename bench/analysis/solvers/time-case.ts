// Times one case in a process of its own, so that its peak memory is its own too.
import { cases } from './cases.ts'

const { board: makeBoard, solve, batches: count, calls } = cases[Number(process.argv[2])]!
const board = makeBoard()
let answer = Number.NaN
const batches = Array.from({ length: count }, () => {
  const start = performance.now()
  for (let call = 0; call < calls; call++) answer = solve(board)
  return (performance.now() - start) / calls
})
console.log(JSON.stringify({ batches, answer, megabytes: process.resourceUsage().maxRSS / 1024 }))
