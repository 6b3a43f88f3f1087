import type { BoardJson } from '@ladders/engine'
import type { Page } from '@playwright/test'
import { button } from '../../e2e/play/steps.ts'
import { figuresOn, openStudioWith, openTab, placeOf, radio } from '../../e2e/studio/studio.ts'

/** What is open in the studio. */
export interface Scene {
  readonly board: BoardJson
  readonly rules?: object
  readonly players: number
}

const MOVES = 20

async function stage(page: Page, { board, rules, players }: Scene, tab: string): Promise<void> {
  await openStudioWith(page, JSON.stringify({ ...board, rules }))
  await radio(page, String(players)).click()
  await openTab(page, tab)
  await page.getByRole('tabpanel').getByRole('figure').locator('svg').first().waitFor()
  await figuresOn(page).and(page.locator('[aria-busy=false]')).waitFor()
}

/** Milliseconds from the pointer entering a square to the frames that show the jump and the new figures. */
export async function measureDrag(page: Page, scene: Scene): Promise<Record<string, number>> {
  await stage(page, scene, 'Length')
  const taken = new Set(scene.board.jumps.map(({ from }) => from))
  const free = Array.from({ length: 60 }, (_, index) => 30 + index).filter(
    (square) => !taken.has(square),
  )
  const origin = await placeOf(page, 2)
  await page.mouse.move(origin.x, origin.y)
  await page.mouse.down()
  const samples: number[][] = []
  for (const square of free.slice(0, MOVES)) {
    const { x, y } = await placeOf(page, square)
    const watching = await figuresOn(page).evaluateHandle(watchNextMove)
    await page.mouse.move(x, y)
    samples.push(await watching.evaluate(({ times }) => Promise.all(times)))
  }
  await page.mouse.up()
  const [drawn, figures] = [0, 1].map((column) =>
    samples.map((times) => Math.round(times[column]!)).sort((a, b) => a - b),
  )
  return {
    'jump, median': drawn![MOVES / 2]!,
    'jump, worst': drawn!.at(-1)!,
    'figures, median': figures![MOVES / 2]!,
    'figures, worst': figures!.at(-1)!,
  }
}

/** Runs in the page. A timer set from an animation frame fires once that frame is drawn. */
function watchNextMove(figures: Element): { times: Promise<number>[] } {
  const moved = new Promise<number>((resolve) =>
    addEventListener('pointermove', (event) => resolve(event.timeStamp), { once: true }),
  )
  const changes = [document.querySelector('svg[role=application]')!, figures].map(
    (element) =>
      new Promise<number>((resolve) => {
        const observer = new MutationObserver(() => {
          if (element.getAttribute('aria-busy') === 'true') return
          observer.disconnect()
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now())))
        })
        observer.observe(element, { attributes: true, subtree: element !== figures })
      }),
  )
  return { times: changes.map(async (shown) => (await shown) - (await moved)) }
}

/** The seconds that the studio reports for ten million games. */
export async function measureSimulation(page: Page, scene: Scene): Promise<{ seconds: number }> {
  await stage(page, scene, 'Simulate')
  await button(page, 'Simulate 10 million games').click()
  const report = await page.getByText('Played 10,000,000 games').textContent({ timeout: 120_000 })
  return { seconds: Number(/in ([\d.]+) s/.exec(report!)![1]) }
}
