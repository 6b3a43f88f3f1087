export { type Arithmetic, arithmeticQuestions, MAX_TIMES_TABLE } from './arithmetic.ts'
export { isNumber, isRight, normalAnswer } from './marking.ts'
export {
  type InvalidQuestions,
  parseQuestions,
  type QuestionFault,
  type QuestionFaultCode,
  questionFaults,
} from './parse.ts'
export { QUESTION_LIMITS, type Question } from './question.ts'
