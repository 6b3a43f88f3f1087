import { kilobytesOf, scriptsOn, TARGET_KB, WAYS_IN, type WayIn } from '../../bench/web/weight.ts'
import { expect, test } from '../harness.ts'

for (const way of Object.keys(WAYS_IN) as WayIn[]) {
  test(`${way} takes under ${TARGET_KB} KB of script`, async ({ browser, server }) => {
    const scripts = await scriptsOn(way, browser, server.url)
    const files = [...scripts].map(([path, bytes]) => `${bytes} ${path}`).join('\n')
    expect(files).toContain('/chunks/pages/g-')
    expect(kilobytesOf(scripts), files).toBeLessThan(TARGET_KB)
  })
}
