export { type OverBudget, WORK_BUDGET } from './budget.ts'
