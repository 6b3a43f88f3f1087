// Ways to read a page that is still arriving, or that shows something only for a moment.
import { expect, type Locator, type Page } from '@playwright/test'

/** Enough for a resize to be observed, and for what observes it to be drawn again. */
const RESTING_FRAMES = 6

type Box = NonNullable<Awaited<ReturnType<Locator['boundingBox']>>>

/** Waits for the page's fonts, and then for a few frames, however long those take. */
export async function laidOut(page: Page): Promise<void> {
  await page.evaluate(async (frames) => {
    await document.fonts.ready
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame)
  }, RESTING_FRAMES)
}

/** Where something is, once it has stopped moving. */
export async function restingBox(target: Locator): Promise<Box> {
  let box = await target.boundingBox()
  await expect(async () => {
    const before = box
    await laidOut(target.page())
    box = await target.boundingBox()
    expect(box).not.toBeNull()
    expect(box).toEqual(before)
  }).toPass({ intervals: [0], timeout: 30_000 })
  return box!
}

/** Keeps each text that an element has from now on. Gives a function for `expect.poll` that reads them all. */
export async function recordText(target: Locator): Promise<() => Promise<string>> {
  const record = await target.evaluateHandle((element) => {
    const texts = new Set([element.textContent])
    const changes = { subtree: true, childList: true, characterData: true }
    new MutationObserver(() => texts.add(element.textContent)).observe(element, changes)
    return texts
  })
  return () => record.evaluate((texts) => [...texts].join('\n'))
}
