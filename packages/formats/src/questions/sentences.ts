import { type Say, sayFrom } from '../sentence.ts'

/** The English of every fault and note. The tests of `@ladders/text` hold its catalogue equal. */
export const SENTENCES = {
  'old-office-file':
    'This is an old Excel or Word file, or one with a password. Save it as .xlsx with no password, or copy and paste the questions.',
  'document-file': 'This is a document or a slide show. Copy the questions in it, and paste them.',
  'pdf-file': 'This is a PDF. Copy the questions in it, and paste them.',
  'other-spreadsheet':
    'This is an OpenDocument spreadsheet. Save it as .xlsx, or copy and paste its cells.',
  'picture-file': 'This is a picture. Type the questions, or paste them as text.',
  'xml-file': 'This is XML or a web page. From Moodle, export the questions as GIFT or Aiken.',
  'too-many-lines': 'The file has over {most} lines. Copy just the questions.',
  'too-many-values': 'The file holds far more than a set of questions.',
  'file-over-set':
    'The file has over {most} questions, which is all that a set holds. Split it up.',
  'no-question-found': 'There is no question in this.',
  'no-question-headings':
    'No questions were found. Put the headings "Question" and "Answer" above their columns, and "A", "B" and so on above any options.',
  'no-answer-heading': 'No column holds the right answers. Give it the heading "Correct".',
  'heading-twice': 'Two columns have the heading {text}. Rename one, or move its cells.',
  'no-question-list': 'The file has no list of "questions".',

  'right-ambiguous': 'The right answer {text} could mean {first} or {second}. Pick one.',
  'read-by-letter': '{answers_list} (by its letter)',
  'read-by-number': '{answers_list} (by its number)',
  'read-by-text': '{answers_list} (by its text)',
  'right-names-nothing': 'The right answer {text} names none of the options.',
  'right-answers-differ': 'Two right answers are given that differ: {first} and {second}.',
  'may-count-from-zero':
    'Another row gives 0 as its right answer, so it is not clear which option {text} is. Count the options from 1, or give letters.',
  'may-be-no-number':
    'Most right answers here are not among the options, so {text} may not be the number of one. If the options are all wrong ones, head them "Wrong 1", "Wrong 2" and so on.',
  'options-not-read':
    'The answer {text} seems to name an option, but none was read. Give each option a column, with the headings "A", "B" and so on.',
  'letters-lost':
    'A cell holds only question marks, so its letters were lost when the file was saved. Save it as .xlsx or as "CSV UTF-8".',
  'list-mark':
    '{text} is the mark of a list, not a question. Below each question put its options as "A) …" and "B) …", and then "Answer: B".',
  'option-letter-twice': 'Two options have the letter {text}.',
  'needs-picture': 'This question has a picture or a recording, which cannot be shown.',
  'matching-question': 'A matching question cannot be played.',
  'essay-question': 'A question with no set answer, such as an essay or a poll, cannot be played.',
  'other-question': 'A question of the type {text} cannot be played.',
  'several-gaps': 'A question with several gaps cannot be played.',
  'wildcard-answer': 'The answer {text} has a wildcard. List the answers that are right.',
  'tolerances-differ': 'The right answers have different tolerances, and a question has only one.',
  'gift-not-understood': 'The answers between the curly brackets cannot be read.',
  'gift-no-answers': 'This has no answers between curly brackets.',
  'cell-shows-error': 'A cell shows the error {text}.',
  'cell-unsolved':
    'The formula in {cell} has no saved result. Open the workbook, and save it again.',
  'cells-past-headings':
    'The row has more cells than there are headings, such as {text}. Put quotes around text that holds a comma or a semicolon.',
  'cell-may-be-split':
    '{text} may be one text that was split in two. Put quotes around it or, if it is two cells, around each.',
  'may-be-headings':
    '{text} looks like headings that are not known. Remove it, or call the columns "Question" and "Answer".',
  'card-too-wide': 'A flashcard has a term and an answer, but this also has {text}.',
  'tolerance-not-a-number': 'The tolerance {text} is not a plain number, such as 0.5.',

  'row-above-headings': '{text} is above the headings, and was passed over.',
  'headings-again': 'A row that repeats the headings was passed over.',
  'heading-not-known': 'The column {text} was not read.',
  'cell-not-read': 'Cells with no heading, such as {text}, were not read.',
  'field-not-read': 'The field {text} was not read.',
  'read-as-flashcards':
    'No headings were recognised, so each row was read as a question and its answer. If the first, {text}, is a heading, remove it.',
  'any-one-right': 'Where a question has several right options, a player picks just one of them.',
  'part-marks': 'Answers that earn only part of the marks count as wrong.',
  'feedback-not-read':
    'Feedback on single answers was left out. General feedback is the explanation.',
  'date-in-cell':
    'Some cells hold dates, such as {text}. Check them: a spreadsheet turns 1/2 into a date, and countries write dates differently.',
  'hidden-rows-read': 'Rows that the sheet hides were read too.',
} as const

export const say: Say<typeof SENTENCES> = sayFrom(SENTENCES)
