// What it takes to follow a class race. Pages load this, so it holds no dice and no marking.
export * from './events.ts'
export * from './race.ts'
export * from './report.ts'
export * from './sheets.ts'
