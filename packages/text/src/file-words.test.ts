import { readdirSync, readFileSync } from 'node:fs'
import { readBoard } from '@ladders/formats'
import { readQuestions } from '@ladders/formats/questions'
import { expect, test } from 'vitest'
import { LANGUAGES } from '../../formats/src/languages/index.ts'

const folder = new URL('../messages/', import.meta.url)
const catalogues = readdirSync(folder).map((file) => {
  const { messages } = JSON.parse(readFileSync(new URL(file, folder), 'utf8'))
  return [file.replace('.json', ''), Object.assign({}, ...Object.values(messages))]
})

test.each(catalogues)('the example of a typed board in %s can be read', (_, words) => {
  expect(readBoard(words['bring.example']).value?.board.jumps).toHaveLength(4)
})

test.each(catalogues.filter(([tag]) => tag in LANGUAGES))(
  'files may use the words that the screens have in %s',
  async (_, words) => {
    const file = [
      `${words['studio.squares']}\t30`,
      `${words['square.effect']}\t${words['jump.from']}\t${words['jump.to']}\t${words['jump.label']}`,
      `${words['jump.portal']}\t3\t9\tx`,
      `${words['effect.skipTurn.name']}\t4`,
      `${words['effect.rollAgain.name']}\t5`,
    ].join('\n')
    const read = readBoard(file)
    expect(read.value?.board.toJSON(), `${file}\n${read.error?.message}`).toMatchObject({
      size: 30,
      jumps: [{ from: 3, to: 9, label: 'x', look: 'portal' }],
      effects: [
        { square: 4, effect: 'skipTurn' },
        { square: 5, effect: 'rollAgain' },
      ],
    })

    const quoted = (key) => [...words[key].matchAll(/["“«](.+?)["”»]/g)].map(([, word]) => word)
    const [question, , a, b] = quoted('no-question-headings')
    const sheet = `${question}\t${a}\t${b}\t${quoted('no-answer-heading')[0]}\nQ\tx\ty\t${b}`
    expect((await readQuestions(sheet)).value?.questions, sheet).toEqual([
      { text: 'Q', options: ['x', 'y'], answers: ['y'] },
    ])
  },
)
