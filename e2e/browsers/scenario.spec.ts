import { analyze } from '@ladders/analysis'
import { defaultRules, unwrap } from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import { expect } from '@playwright/test'
import { call } from '../play/steps.ts'
import { type Tab, type Target, test } from './tab.ts'

const button = (words: RegExp): Target => ['button:enabled', words]
const ROLL = button(/^Roll( again)?(, .*)?!$/)

/** Makes the styles for paper those of the screen, since WebKit's driver cannot print. */
function showAsPrinted(): void {
  function swap(rules: CSSRuleList): void {
    for (const rule of rules) {
      if (rule instanceof CSSMediaRule) {
        const swapped = (medium: string) => (medium === 'print' ? 'screen' : 'print')
        rule.media.mediaText = rule.media.mediaText.replace(/print|screen/, swapped)
      }
      if (rule instanceof CSSGroupingRule) swap(rule.cssRules)
    }
  }
  for (const sheet of document.styleSheets) swap(sheet.cssRules)
}

function post(tab: Tab, path: string, input: object) {
  return call(tab.driver, path, { requestId: crypto.randomUUID(), ...input })
}

test('a game is played from the home page, and another to its results and the dice check', async ({
  tab,
}) => {
  await tab.open('/')
  await tab.see(button(/^Play a bot/))
  await tab.photograph('home')
  await tab.clickUntil(ROLL, button(/^Play a bot/))
  await tab.clickUntil(['[role=log]', /Robo rolled/], ROLL)
  await tab.see(['li', /\d+%/])
  await tab.photograph('play')

  const questions = [
    { text: 'Which one hisses?', options: ['Snake', 'Ladder'], answers: ['Snake'] },
  ]
  const set = await post(tab, 'sets.save', { name: 'Sounds', questions })
  const { code } = await post(tab, 'games.create', {
    seats: [{ name: 'Ana' }, { bot: true }],
    // With no snake, there is a limit to how long it can take.
    board: { size: 8, columns: 4, jumps: [{ from: 2, to: 6 }] },
    rules: { finish: 'pass', ask: 'rolls' },
    questions: { set: set.id },
  })
  await tab.open(`/g/${code}`)
  await tab.clickUntil(ROLL, button(/^Start$/))
  const answer: Target = ['[aria-label=Answers] button:enabled', /Snake$/]
  await tab.clickUntil(answer, ROLL)
  await tab.photograph('question')
  await tab.clickUntil(['h1', /wins!$/], ROLL, answer, button(/^Go on$/))
  await tab.see(button(/^Dice verified$/))
})

test('the studio works out a board’s figures as it is edited, and prints it', async ({ tab }) => {
  const figures = (words: RegExp): Target => ['section dl', words]
  const square = (number: number): Target => ['.ladders-lettering text', RegExp(`^${number}$`)]
  await tab.open('/studio')
  await tab.see(figures(/Fewest rolls17/))
  await tab.drag(square(4), square(95))
  await tab.see(figures(/Fewest rolls2/))

  const classic = builtInBoard('classic')
  const jumps = classic.jumps.map(({ from, to }) => `${from} -> ${to}\n`)
  await tab.clickUntil(['textarea:focus'], button(/^Import$/), ['textarea'])
  await tab.driver.type(`size: 100\n${jumps.join('')}name: Copy`)
  await tab.see(['dialog', /Copy: 100 squares/])
  await tab.clickUntil(figures(/Fewest rolls7/), button(/^Open this board$/))
  const [first] = unwrap(analyze(classic, defaultRules, { players: 2 })).winProbabilities
  await tab.see(['section', RegExp(`${(first * 100).toFixed(1)}%`)])
  await tab.photograph('studio')

  await tab.clickUntil(['dialog', /Letter/], button(/^Export$/))
  await tab.driver.evaluate(showAsPrinted)
  await tab.see(['.print-sheet', /How to play/])
  expect(await tab.has(['main, dialog'])).toBe(false)
  await tab.photograph('print')
})

test('an error in a page or in its worker is noticed', async ({ tab }) => {
  await tab.open('/privacy')
  await tab.driver.evaluate(() => {
    new Worker(URL.createObjectURL(new Blob(['throw Error("Lost")'], { type: 'text/javascript' })))
    document.head.append(Object.assign(document.createElement('script'), { text: '0' }))
  })
  const errors: string[] = []
  await expect(async () => {
    errors.push(...(await tab.takeErrors()))
    expect(errors.join()).toMatch(/Lost/)
    expect(errors.join()).toMatch(/Blocked inline/)
  }).toPass()
})
