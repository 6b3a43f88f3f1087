// Goes through the screens in Arabic, on the narrowest phone. Any Latin word is then one that the
// catalogue lacks, and anything laid out for one direction only tends to stick out.
import { isolate } from '@ladders/text'
import { createRace } from '../../bench/web/phone.ts'
import { laidOut } from '../changing-page.ts'
import { expect, PHONE, test } from '../harness.ts'
import { call, FORK_GAME } from '../play/steps.ts'
import { type Speaker, speaker } from './speaker.ts'

const ARABIC = { ...PHONE, viewport: { width: 320, height: 568 }, locale: 'ar' }

/** Addresses, codes, kinds of file, and the names of products and keys. */
const IN_EVERY_LANGUAGE =
  /\S*(\/|localhost)\S*|[A-Z\d]{2,}|\.[a-z]+|[Ll]adders( verify)?|npm start -- --lan|Chrome|Firefox|Safari|iPhone|iPad|Excel|Kahoot|Blooket|Quizizz|Quizlet|Moodle|Aiken|Google|Enter|Delete|Esc(ape)?|Shift|Ctrl|Letter/g

async function expectArabic({ page }: Speaker, screen: string): Promise<void> {
  await laidOut(page)
  const { words, width } = await page.evaluate(() => {
    const named = ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt']
    const words = [
      ...document.querySelectorAll('title, body :not(script, noscript, style, code)'),
    ].flatMap((element) => [
      ...named.map((name) => element.getAttribute(name) ?? ''),
      ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : '')),
    ])
    return { words, width: document.documentElement.scrollWidth }
  })
  const english = words.filter((text) => /[a-z]{2}/i.test(text.replace(IN_EVERY_LANGUAGE, '')))
  expect.soft([...new Set(english)], screen).toEqual([])
  expect.soft(width, screen).toBe(320)
}

/** Opens a dialog by its button, looks at it, and closes it. */
async function expectArabicDialog(person: Speaker, key: string): Promise<void> {
  await person.button(key).click()
  await expect(person.page.getByRole('dialog')).toBeVisible()
  await expectArabic(person, key)
  await person.button('frame.close').click()
}

test('a player reads no English', async ({ visitor }) => {
  const player = await speaker(await visitor(ARABIC), 'ar')
  const { page, say, button } = player
  const pages = {
    '/': 'home.friends',
    '/boards': 'gallery.play',
    '/children': 'children.alone',
    '/questions': 'sets.none',
    '/account': 'account.intro',
    '/privacy': 'privacy.kept',
    '/nowhere': 'home.missing',
    '/g/22222222': 'lobby.noGame',
    '/games': 'games.none',
  }
  for (const [path, key] of Object.entries(pages)) {
    await page.goto(path)
    await expect(page.getByText(say(key)).first()).toBeVisible()
    await expectArabic(player, path)
  }

  const names = ['ليلى', 'عمر']
  const { code } = await call(page, 'games.create', {
    requestId: crypto.randomUUID(),
    seats: names.map((name) => ({ name })),
    ...FORK_GAME,
  })
  await page.goto(`/g/${code}`)
  await page.getByText(say('house.own')).click()
  await expectArabic(player, 'lobby')
  await button('lobby.start').click()
  await expectArabicDialog(player, 'play.menu')
  const forward = (to: number) =>
    page.getByRole('button', { name: new RegExp(`\\b${to}\\b`) }).first()
  await expectArabic(player, 'play')
  for (const [turn, to] of [0, 0, 13, 13, 14].entries()) {
    await button('play.roll', { own: false, name: isolate(names[turn % 2]!) }).click()
    if (!to) continue
    await forward(to).waitFor()
    await expectArabic(player, 'choice')
    await forward(to).click()
  }
  await expect(page.getByText(say('fairness.verified'))).toBeVisible()
  await expect(page.getByText(say('results.chancesWorking'))).toBeHidden()
  await expectArabic(player, 'results')
  await page.goto('/games')
  await expect(page.getByText(say('games.replay'))).toBeVisible()
  await expectArabic(player, 'my games')
})

test('a designer reads no English, in faults either', async ({ visitor }) => {
  const designer = await speaker(await visitor(ARABIC), 'ar')
  const { page, say, button, field } = designer
  await page.goto('/studio')
  await expect(page.getByText(say('stat.firstWins')).first()).toBeVisible()
  for (const tab of ['edit', 'rules', 'length', 'compare', 'simulate']) {
    await page.getByRole('tab', { name: say('studio.tab', { tab }) }).click()
    await expectArabic(designer, tab)
  }
  await expectArabicDialog(designer, 'studio.generate')
  await expectArabicDialog(designer, 'studio.export')
  await button('studio.import').click()
  await field('bring.field').fill('4 -> 4\n17 ->\n30 -> 12')
  await expect(button('bring.openFaulty')).toBeVisible()
  await expectArabic(designer, 'faults of a file')
  await button('bring.openFaulty').click()
  await expect(page.getByRole('region', { name: say('faults.label') })).toBeVisible()
  await expectArabic(designer, 'faults of a board')
})

test('a teacher and a pupil read no English', async ({ visitor }) => {
  const teacher = await speaker(await visitor(ARABIC), 'ar')
  const pupil = await speaker(await visitor(ARABIC), 'ar')
  await teacher.page.goto('/q')
  await teacher.button('import.paste').click()
  await teacher.field('import.pasteField').fill('عاصمة مصر\tالقاهرة\nعاصمة عمان\t\n6 × 7\t42')
  await teacher.button('import.add').click()
  await expect(teacher.page.getByText('القاهرة').first()).toBeVisible()
  await expectArabic(teacher, 'questions')
  await teacher.page.goto('/teach')
  await expect(teacher.button('teach.create')).toBeEnabled()
  await expectArabic(teacher, 'set-up')

  const code = await createRace(teacher.page, {
    questions: { arithmetic: { kind: 'sums', within: 20 } },
    minutes: 10,
    names: 'generated',
  })
  await teacher.page.goto(`/t/${code}`)
  await pupil.page.goto(`/r/${code}`)
  await expect(pupil.button('frame.language')).toBeVisible()
  await expectArabic(pupil, 'joining')
  await pupil.button('pupil.join.action').click()
  await expect(teacher.button('projector.next', { next: 'start' })).toBeEnabled()
  await expectArabic(teacher, 'waiting')
  await teacher.button('projector.next', { next: 'start' }).click()
  await pupil.button('pupil.race.roll').click()
  await pupil.field('card.field').fill('99')
  await expectArabic(pupil, 'question')
  await pupil.button('card.send').click()
  await expect(
    pupil.page.getByText(pupil.say('card.verdict', { verdict: 'wrong' })).first(),
  ).toBeVisible()
  await expectArabic(teacher, 'projector')
  await teacher.button('projector.end').click()
  await teacher.button('projector.endAction').click()
  await expect(pupil.page.getByText(pupil.say('pupil.end.missed'))).toBeVisible()
  await expectArabic(pupil, 'end')
  await teacher.button('report.title').click()
  await teacher.page.getByRole('link', { name: teacher.say('report.show') }).click()
  await expect(teacher.button('report.delete')).toBeVisible()
  await expectArabic(teacher, 'report')
})
