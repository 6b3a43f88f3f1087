import writeXlsxFile from 'write-excel-file/node'
import { expect, expectAccessible, PHONE, test } from '../harness.ts'
import { button } from '../play/steps.ts'
import { dropFile, field, openEditor, paste, reword, rowsOn, save, statusOn } from './steps.ts'

const FAULTY = [
  'Question,Option 1,Option 2,Option 3,Option 4,Correct',
  'Is ice cold?,Yes,No,,,Yes',
  'What is 7 - 4?,4,3,2,1,3',
  'What is 1 + 1?,4,3,2,1,2',
  'Is fire cold?,Yes,No,,,',
].join('\n')

test('a teacher types questions from the keyboard, tries one, and loses none to a reload', async ({
  visitor,
}) => {
  const page = await visitor()
  await openEditor(page, '/q')
  await field(page, 'Question 1').click()
  await page.keyboard.type('6 x 7?\n42\nIs ice cold?')
  await page.getByRole('radio', { name: 'Multiple choice' }).check()
  await field(page, 'Option 1').fill('Yes')
  await field(page, 'Option 2').fill('No')
  await page.getByLabel('Option 1 is right').check()
  await expectAccessible(page)

  await button(page, 'Preview').click()
  await page.getByRole('dialog').getByRole('button', { name: /No/ }).click({ delay: 500 })
  await expect(page.getByText('The answer is Yes')).toBeVisible()

  await page.reload()
  await expect(statusOn(page)).toHaveText('2 questions. Not saved yet.')
  await button(page, 'Delete question 1').click()
  await expect(rowsOn(page)).toHaveCount(1)
  await page.keyboard.press('Control+z')
  expect(await save(page)).toMatchObject({
    name: '6 x 7?',
    questions: [
      { text: '6 x 7?', answers: ['42'] },
      { text: 'Is ice cold?', options: ['Yes', 'No'], answers: ['Yes'] },
    ],
  })
})

test('rows that cannot be played give their lines, outlast a save, and are mended in place', async ({
  visitor,
}) => {
  const page = await visitor({
    ...PHONE,
    viewport: { width: 320, height: 568 },
    colorScheme: 'dark',
  })
  await openEditor(page, '/q')
  await dropFile(page, 'Week_3.csv', FAULTY)
  await expect(page.getByText('3 questions cannot be played.')).toBeVisible()
  await expect(rowsOn(page).nth(1)).toContainText('Line 3:')
  await expect(rowsOn(page).nth(3)).toContainText('Line 5: There is no right answer.')
  await expectAccessible(page)
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320)
  // The bar that stays on screen takes one line of it.
  const bar = await button(page, 'Save 1 of 4').locator('..').boundingBox()
  expect(bar.height).toBeLessThan(80)
  expect(await save(page, 'Save 1 of 4')).toMatchObject({ name: 'Week 3', count: 1 })

  await page.reload()
  await button(page, '“3”, as written').last().waitFor()
  await button(page, 'It gives the answer itself').click()
  await page.getByTitle('Edit question 4').click()
  await page.getByLabel('Option 2 is right').check()
  const { questions } = await save(page)
  expect(questions.map(({ answers }) => answers[0])).toEqual(['Yes', '3', '2', 'No'])
})

test('cells pasted into the empty question are read, and a file that holds none changes nothing', async ({
  visitor,
}) => {
  const page = await visitor()
  await openEditor(page, '/q')
  await field(page, 'Question 1').click()
  await paste(page, 'chien\tdog\n猫\tcat\n')
  await expect(
    page.getByText('Found 2 questions in what you pasted, read as flashcards.'),
  ).toBeVisible()

  await dropFile(page, 'photo.png', Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0))
  await expect(page.getByText('Nothing was added from photo.png.')).toBeVisible()
  await expect(rowsOn(page)).toHaveCount(2)

  await button(page, 'Paste').click()
  await field(page, 'Cells or text').fill('Is <b>ice</b> cold?\nA. Yes\nB. No\nANSWER: A')
  await button(page, 'Add the questions').click()
  await expect(rowsOn(page)).toHaveText([/chien/, /猫/, /Is <b>ice<\/b> cold\?/])
  await button(page, 'Remove the 2 that were here before').click()
  await expect(rowsOn(page)).toHaveCount(1)
  await button(page, 'Undo').click()
  await expect(rowsOn(page)).toHaveCount(3)
})

test('another sheet of a workbook takes the place of the one that was read', async ({
  visitor,
}) => {
  const page = await visitor()
  const sheets = ['Monday', 'Tuesday'].map((sheet) => ({
    sheet,
    data: [
      ['Question', 'Answer'],
      [`What follows ${sheet}?`, 'A day'],
    ],
  }))
  await openEditor(page, '/q')
  await field(page, 'Question 1').fill('Typed first')
  await dropFile(page, 'Week.xlsx', await writeXlsxFile(sheets).toBuffer())
  await expect(rowsOn(page)).toHaveText([/Typed first/, /Monday/])
  await page.getByLabel('Sheet').selectOption('Tuesday')
  await expect(rowsOn(page)).toHaveText([/Typed first/, /Tuesday/])
})

test('2,000 questions are read, searched, edited through a reload and saved', async ({
  visitor,
}) => {
  const page = await visitor()
  const lines = Array.from(
    { length: 2000 },
    (_, at) => `ما معنى الكلمة ${at + 1}؟ 第${at + 1}問,نعم,いいえ,${at === 1500 ? '' : 'A'}`,
  )
  await openEditor(page, '/q')
  await dropFile(page, 'كلمات.csv', ['Question,A,B,Correct', ...lines].join('\n'))
  await expect(rowsOn(page)).toHaveText([/Line 1502: There is no right answer/])
  await page.getByTitle('Edit question 1501').click()
  await page.getByLabel('Option 2 is right').check()
  await button(page, 'Show all 2,000').click()
  await expect(rowsOn(page)).toHaveCount(50)

  await page.getByRole('searchbox').fill('第1999問')
  await reword(page, 1999, 'Reworded')
  await page.reload()
  const { name, questions } = await save(page)
  expect([name, questions.length, questions[1998].text]).toEqual(['كلمات', 2000, 'Reworded'])
  expect(questions[1500].answers).toEqual(['いいえ'])
})
