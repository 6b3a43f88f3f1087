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
