import { languages } from '@ladders/text/languages'
import {
  inLanguage,
  kilobytesOf,
  scriptsOn,
  TARGET_KB,
  WAYS_IN,
  type WayIn,
} from '../../bench/web/weight.ts'
import { expect, test } from '../harness.ts'

/** Words that outlast minifying: of following a race, a pupil's screens, a crowd and a question. */
const OF_THE_CLASSROOM = ['.races.subscribe', 'pupil.join.title', 'ladders-crowd', 'card.readAll']

for (const way of Object.keys(WAYS_IN) as WayIn[]) {
  test(`${way} takes under ${TARGET_KB} KB of script in every language`, async ({
    browser,
    server,
    request,
  }) => {
    const scripts = await scriptsOn(way, browser, server.url)
    const files = [...scripts].map(([path, bytes]) => `${bytes} ${path}`).join('\n')
    const isRace = way.startsWith('race')
    expect(files).toContain(isRace ? '/chunks/pages/r-' : '/chunks/pages/g-')
    expect(kilobytesOf(scripts), files).toBeLessThan(TARGET_KB)
    for (const { tag } of languages) {
      const kilobytes = kilobytesOf(await inLanguage(tag, scripts, server.url))
      expect.soft(kilobytes, tag).toBeLessThan(TARGET_KB)
    }

    const texts = await Promise.all(
      [...scripts.keys()].map(async (path) => (await request.get(path)).text()),
    )
    const found = OF_THE_CLASSROOM.filter((word) => texts.some((text) => text.includes(word)))
    expect(found).toEqual(isRace ? OF_THE_CLASSROOM : [])
  })
}
