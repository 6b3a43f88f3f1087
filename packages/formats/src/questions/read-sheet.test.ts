import { describe, expect, test } from 'vitest'
import { choice, found, listed, notesOf, refusalOf, typed } from './test-kit.ts'

const PETS = ['cat', 'dog', 'fish']

describe('headings', () => {
  test.each([
    'Question,A,B,C,Answer\nPet?,cat,dog,fish,B',
    'correct;option 3;OPTION 1;Option_2;Question:\n2;fish;cat;dog;Pet?',
    'No.\tQuestion text\tChoice A\tChoice B\tChoice C\tAnswer key\n1\tPet?\tcat\tdog\tfish\tDog',
    'sep=;\nQuestion;Option;Option;Option;Correct answer\nPet?;cat;dog;fish;(b)',
    'Question, A, B, C, Correct\n "Pet?", cat, dog, fish, B) dog',
    'Question,Wrong 1,Correct answer,Wrong 2,Wrong 3\nPet?,cat,dog,fish,',
    'question,optionA,optionB,optionC,correctAnswer\nPet?,cat,dog,fish,Option B',
    '| Question | A | B | C | Answer |\n|---|---|---|---|---|\n| Pet? | cat | dog | fish | B |',
    'Question,A,B,C,Answer\n\nQuestion,A,B,C,Answer\nPet?,cat,dog,fish,٢\n7,,,,',
  ])('%j', async (file) => {
    expect(await listed(file)).toEqual([choice('Pet?', PETS, 'dog')])
  })

  test.each(['Q,A', 'Term,Definition', 'Questions,Answers'])(
    '%s are of typed answers',
    async (headings) => {
      expect(await listed(`${headings}\n1 + 1,2`)).toEqual([typed('1 + 1', '2')])
    },
  )

  test('what is not read is noted', async () => {
    const file = 'Week 3\nQuestion\tTopic\tAnswer\n1 + 1\tSums\t2\tcheck this'
    expect(await notesOf(file)).toEqual([
      'row-above-headings',
      'heading-not-known',
      'cell-not-read',
    ])
  })

  test.each([
    ['Question,A,B\nPet?,cat,dog', 'no-answer-heading'],
    ['Question,Answer,Question,Answer\na,b,c,d', 'heading-twice'],
    ['Question,A,A,Answer\na,b,c,A', 'heading-twice'],
  ])('%j is refused', async (file, reason) => expect(await refusalOf(file)).toBe(reason))
})

describe('the right option', () => {
  const sheet = (row, heading = 'Correct') =>
    `Question\tA\tB\tC\t${heading}\nQ?\t${row.replaceAll('|', '\t')}`

  test.each([
    ['cat||fish|C', ['fish']],
    ['cat|dog|fish|A, C', ['cat', 'fish']],
    ['cat|dog|fish|1 and 3', ['cat', 'fish']],
    ['cat|dog|fish|fish; cat', ['fish', 'cat']],
    ['1|2|3|2', ['2']],
    ['a|an|the|a', ['a']],
    ['10|0.5|30|0,50', ['0.5']],
    ['May|may|MAY|may', ['may']],
    ['red, white|red|white|red, white', ['red, white']],
  ])('in %s is %j', async (row, answers) => {
    expect(await listed(sheet(row))).toMatchObject([{ answers }])
  })

  test.each([
    'cat||fish|B',
    'cat|dog|fish|4',
    'cat|dog|fish|cow',
    'May|may|x|MAY',
    'cat|dog|fish|1.2',
  ])('in %s is none', async (row) =>
    expect(await listed(sheet(row))).toEqual(['2: right-names-nothing']),
  )

  test('is left to the teacher where readings differ', async () => {
    const file = sheet('the|an|a|a')
    expect((await found(file)).entries).toMatchObject([
      {
        question: choice('Q?', ['the', 'an', 'a']),
        faults: [{ code: 'ambiguous', line: 2 }],
        readings: [
          { by: 'letter', answers: ['the'] },
          { by: 'text', answers: ['a'] },
        ],
      },
    ])
    expect(await listed(file, { rightBy: 'text' })).toMatchObject([{ answers: ['a'] }])
    expect(await listed(file, { rightBy: 'number' })).toEqual(['2: right-ambiguous'])
  })

  test('is settled by its heading, or by a second column', async () => {
    expect(await listed(sheet('3|2|1|3', 'Correct number'))).toMatchObject([{ answers: ['1'] }])
    expect(await listed(sheet('3|2|1|3|A', 'Answer\tKey'))).toMatchObject([{ answers: ['3'] }])
    expect(await listed(sheet('x|y|z|y|A', 'Answer\tKey'))).toEqual(['2: right-answers-differ'])
  })
})

test('each row that cannot be played has its line, counted through cells of several lines', async () => {
  const file = [
    'Question,Answer,Type,Image,Tolerance,Explanation',
    '"Two\nlines",3.14,,,"±0,01",Pi',
    'Ice is cold,T,True/False,,,',
    'What is this?,cat,,cat.png,,',
    'Discuss.,,Essay,,,',
    ',7,,,,',
    'Sum,#NAME?,,,,',
    'About?,1500,,,a bit,',
    'What is 1,000 + 1?,1001,,,,,oops',
  ].join('\n')
  expect(await listed(file)).toEqual([
    { ...typed('Two\nlines', '3.14'), tolerance: 0.01, explanation: 'Pi' },
    choice('Ice is cold', ['True', 'False'], 'True'),
    '5: needs-picture',
    '6: essay-question',
    '7: question-blank',
    '8: cell-shows-error',
    '9: tolerance-not-a-number',
    '10: cells-past-headings',
  ])
})

test('a comma with no quotes round it is not taken for the end of a question', async () => {
  expect(await listed('Question,Answer\nWhat is 1,000 + 1?,1001')).toEqual([
    '2: cells-past-headings',
  ])
})

test('a quote that is never closed swallows no row', async () => {
  expect(await listed('Question,Answer\n"Open,1\nNext,2')).toEqual([
    typed('"Open', '1'),
    typed('Next', '2'),
  ])
})

describe("the quiz sites' templates", () => {
  test('Kahoot numbers its right options, even where a spreadsheet made a decimal of them', async () => {
    const headings =
      'Question - max 95 characters;Answer 1 - max 60 characters;Answer 2;Answer 3;Correct answer(s) - choose at least one'
    expect(await listed(`${headings}\nQ?;3;2;1;1,2\nQ?;3;2;1;1.3\nQ?;3;2;7;7`)).toEqual([
      choice('Q?', ['3', '2', '1'], '3', '2'),
      choice('Q?', ['3', '2', '1'], '3', '1'),
      '4: right-names-nothing',
    ])
  })

  test('Blooket is known in any width of letters, and only its own column marks typing', async () => {
    const headings = 'Question Text,Answer 1,Answer 2,Time Limit,Correct Answer（s）,Topic,'
    expect(await listed(`${headings}\nQ?,2,1,20,1,typing,\nQ?,a,b,20,,,Ｔｙｐｉｎｇ`)).toEqual([
      choice('Q?', ['2', '1'], '2'),
      typed('Q?', 'a', 'b'),
    ])
  })

  test('Quizizz has types of question', async () => {
    const file = [
      'Question Text,Question Type,Option 1,Option 2,Correct Answer,Time in seconds,Image Link',
      'Both?,Checkbox,a,b,"1,2",30,',
      'Colour?,Fill-in-the-Blank,grey,gray,,30,',
      'Like it?,Poll,Yes,No,,30,',
      'Sort them,Reorder,a,b,1,30,',
      ',Multiple Choice,,,,30,',
    ].join('\n')
    expect(await listed(file)).toEqual([
      choice('Both?', ['a', 'b'], 'a', 'b'),
      typed('Colour?', 'grey', 'gray'),
      '4: essay-question',
      '5: other-question',
    ])
    expect(await notesOf(file)).toEqual(['any-one-right'])
  })
})
