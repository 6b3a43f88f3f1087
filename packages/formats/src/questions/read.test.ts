import { parseQuestions } from '@ladders/engine/questions'
import fc from 'fast-check'
import { strToU8, unzipSync, zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { MAX_FILE_BYTES, readQuestions } from './index.ts'
import { choice, found, listed, notesOf, refusalOf, sample, typed, zipOf } from './test-kit.ts'

const expected = JSON.parse(sample('expected.json'))
const names = Object.keys(expected)

test.each(names)('%s gives its questions, and nothing else', async (name) => {
  expect(await listed(sample(name))).toEqual(expected[name])
  expect((await found(sample(name))).questions).toEqual(expected[name])
})

test.each(names.filter((name) => !name.endsWith('.xlsx')))(
  '%s reads the same from Windows',
  async (name) => {
    const text = String(sample(name)).replace('\uFEFF', '').replace(/\r?\n/g, '\r\n')
    expect(await listed(strToU8(`\uFEFF\r\n${text}\r\n\r\n`))).toEqual(expected[name])
  },
)

test.each([
  ['no-right-answer.csv', 'no-right-answer', 2],
  ['number-or-text.csv', 'ambiguous', 2],
  ['right-answer-not-an-option.txt', 'right-answer-not-an-option', 1],
])('%s is refused, with its row kept for mending', async (name, code, line) => {
  const { error } = await readQuestions(sample(`refused/${name}`))
  expect(error.faults).toMatchObject([{ code, line }])
  expect(error.entries[0].question.options.length).toBeGreaterThan(1)
})

describe('a file in no known form', () => {
  const bytes = (text) => Buffer.from(text, 'latin1')
  test.each([
    [bytes('\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1'), 'old-office-file'],
    [bytes('%PDF-1.7\n'), 'pdf-file'],
    [bytes('{\\rtf1 Hello}'), 'document-file'],
    [bytes('\x89PNG\r\n'), 'picture-file'],
    [zipOf({ 'word/document.xml': '<w:document/>' }), 'document-file'],
    [zipOf({ 'content.xml': '<office:spreadsheet/>' }), 'other-spreadsheet'],
    [zipOf({ 'notes.txt': 'Hello' }), 'not-a-workbook'],
    [sample('kahoot.xlsx').subarray(0, 3000), 'not-a-workbook'],
    [bytes('Question,Answer\nCaf\xe9?,Yes'), 'not-utf8'],
    ['<?xml version="1.0"?>\n<quiz></quiz>', 'xml-file'],
    ['Dear parents, here is the homework.', 'no-question-headings'],
    ['One?\ta\tb\tc\nTwo?\ta\tb\tc', 'no-question-headings'],
    [' \n,,\n', 'no-question-found'],
    ['Question,Answer\n', 'no-question-found'],
  ])('%#: is refused with the cause', async (file, reason) => {
    expect(await refusalOf(file)).toBe(reason)
  })
})

describe('limits', () => {
  const cards = (count, more = '') =>
    Array.from({ length: count }, (_, at) => `Q${at}${more}\tA`).join('\n')

  test('2,000 questions are read, and a million empty rows after them do no harm', async () => {
    expect((await found(cards(2000) + '\n\t'.repeat(1e6))).questions).toHaveLength(2000)
  })

  test.each([
    ['file-over-set', () => cards(2001)],
    ['questions-too-large', () => cards(2000, 'é'.repeat(900))],
    ['too-many-values', () => 'Question,Answer\nAnswer,Question\n'.repeat(1001)],
    ['too-many-lines', () => cards(200_001)],
    ['file-too-large', () => new Uint8Array(MAX_FILE_BYTES + 1)],
    ['too-many-values', () => `[{},${'1,'.repeat(300_000)}1]`],
    ['too-many-values', () => `Question,Answer\n${'",'.repeat(600_000)}x`],
    ['not-a-workbook', () => zipOf({ 'xl/workbook.xml': `<row ${'hidden="2" '.repeat(500_000)}` })],
    ['bad-syntax', () => `{"questions":${'['.repeat(50_000)}`],
    [
      'workbook-too-large',
      () => zipSync({ 'xl/sharedStrings.xml': new Uint8Array(21e6) }, { level: 1 }),
    ],
  ])('%s', async (reason, make) => {
    expect(await refusalOf(make())).toBe(reason)
  })
})

describe('JSON', () => {
  test('gives each question its line, and keeps numbers as they are written', async () => {
    const file = `{ "name": "Week 3", "questions": [
      { "text": "Price?", "answers": [1.50], "tolerance": 0.1, "options": null },
      { "text": "Which?", "options": ["a", "b"], "answers": ["c"] },
      { "text": "Typo?", "answer": "x" },
      { "text": "One?", "text": "Two?", "answers": ["x"] },
      { "text": "Bare?", "answers": "x" },
      7 ] }`
    expect(await listed(file)).toEqual([
      { ...typed('Price?', '1.50'), tolerance: 0.1 },
      '3: right-answer-not-an-option',
      '4: question-unknown-field no-right-answer',
      '5: given-twice',
      '6: question-not-a-list',
      '7: question-not-an-object no-right-answer',
    ])
    expect(await notesOf(file)).toEqual(['field-not-read'])
  })

  test('may be the list alone', async () => {
    const questions = [choice('Is 3 < 5?', ['Yes', 'No'], 'Yes')]
    expect(await listed(JSON.stringify(questions, null, '\t'))).toEqual(questions)
  })

  test('is refused if it is cut short, or holds something else', async () => {
    expect((await found('{"questions": [\n{"text": "a"')).faults).toMatchObject([
      { code: 'syntax', line: 2 },
    ])
    expect(await refusalOf('{"size": 100}')).toBe('no-question-list')
  })
})

describe('Aiken', () => {
  test('is read as people type it', async () => {
    const file =
      'Solve {x}\nfor x.\na.\tone\n(b) two and\n  a half\nAnswer: b\nExplanation: Halve it.\nA. Lincoln was born in\nANSWER: 1809'
    expect(await listed(file)).toEqual([
      {
        ...choice('Solve {x}\nfor x.', ['one', 'two and a half'], 'two and a half'),
        explanation: 'Halve it.',
      },
      typed('A. Lincoln was born in', '1809'),
    ])
  })

  test('a letter names its option even where options are letters', async () => {
    expect(await listed('First?\nA) B\nB) A\nANSWER: B')).toEqual([
      choice('First?', ['B', 'A'], 'A'),
    ])
  })

  test('a broken question costs no other', async () => {
    const file =
      'One?\nA) x\nB) y\nTwo?\nA) x\nB) y\nANSWER: A\n\nThree?\nA) x\nA) y\nANSWER: A\n\nFour? A) x B) y\nANSWER: B'
    expect(await listed(file)).toEqual([
      '1: no-right-answer',
      choice('Two?', ['x', 'y'], 'x'),
      '9: option-letter-twice',
      '14: right-names-nothing',
    ])
  })
})

describe('flashcards', () => {
  test('keep their quotes, commas and brackets', async () => {
    const file =
      '"Cat" in French\tchat\n"Two\nlines"\t\t1,000\nThe empty set\t{}\nAlone\n\tno term\na\tb\tc'
    expect(await listed(file)).toEqual([
      typed('"Cat" in French', 'chat'),
      typed('Two\nlines', '1,000'),
      typed('The empty set', '{}'),
      '5: no-right-answer',
      '6: question-blank',
      '7: card-too-wide',
    ])
  })

  test('may be of the very words that head a sheet', async () => {
    const file = 'chat\tcat\nquestion\tquestion\nfront\tback\nréponse\tanswer'
    expect(await listed(file)).toHaveLength(4)
  })
})

test('a damaged file gives a sound result or a refusal', { timeout: 600_000 }, async () => {
  const marks = fc.constantFrom(
    ...'{ } = ~ # :: \\ % -> " \' , ; \t \n < > / 0 9999999 e - . [html] ANSWER: A)'.split(' '),
    ...'، ؛ ٢ २ أ) (क) ـ \u200f الإجابة: Soal Benar'.split(' '),
    '',
    ' ',
  )
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), marks), { minLength: 1, maxLength: 6 })
  const damage = (bytes, changes) =>
    strToU8(
      changes.reduce(
        (text, [at, cut, mark]) => {
          const start = at % (text.length + 1)
          return text.slice(0, start) + mark + text.slice(start + cut)
        },
        String(Buffer.from(bytes)),
      ),
    )
  const files = [...names.map(sample), strToU8(JSON.stringify({ questions: expected['gift.txt'] }))]
  files.push(
    strToU8('Soal,A,B,Jenis,Kunci,Pembahasan\nEs dingin,,,B/S,B\n1 + 1?,2,3,PG,A,Dua'),
    strToU8('السؤال،أ،ب،الإجابة،الشرح\nكم؟،١،٢،أ و ب،لأن\n٦ × ٧،،،٤٢،'),
    strToU8('कौन?\n(क) एक (ख) दो\nउत्तर: ख\nव्याख्या: दो'),
  )
  const holds = async (original, part, changes) => {
    let file = damage(original, changes)
    if (original[0] === 0x50) {
      const parts = unzipSync(original)
      file = zipSync({ ...parts, [part]: damage(parts[part], changes) }, { level: 0 })
    }
    const read = await readQuestions(file)
    const { entries } = read.ok ? read.value : read.error
    if (read.ok) expect(parseQuestions(read.value.questions).value).toEqual(read.value.questions)
    else expect(read.error.message).not.toBe('')
    const playable = entries.filter(({ faults }) => faults.length === 0)
    expect(playable.map(({ question }) => question)).toEqual(read.value?.questions ?? [])
    expect(JSON.parse(JSON.stringify(read))).toEqual(read)
  }
  const part = fc.constantFrom('xl/worksheets/sheet1.xml', 'xl/styles.xml', 'xl/workbook.xml')
  const numRuns = Number(process.env.FUZZ_RUNS ?? 300)
  await fc.assert(fc.asyncProperty(fc.constantFrom(...files), part, edits, holds), {
    seed: 1,
    numRuns,
  })
})
