export { MAX_FILE_BYTES } from '../text.ts'
export type {
  FoundQuestions,
  InvalidQuestionFile,
  QuestionEntry,
  QuestionFile,
  QuestionFileFault,
  QuestionFileFaultCode,
  QuestionForm,
  QuestionNote,
  Reading,
  ReadQuestionsOptions,
  RightBy,
} from './file.ts'
export { readQuestions } from './read.ts'
export { writeQuestionsCsv, writeQuestionsJson, writeQuestionsXlsx } from './write.ts'
