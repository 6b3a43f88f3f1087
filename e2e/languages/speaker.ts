import { createWording } from '@ladders/text'
import type { Locator, Page } from '@playwright/test'

/** Somebody whose page is in a language. Things are found by their messages' keys. */
export interface Speaker {
  readonly page: Page
  say(key: string, params?: object): string
  button(key: string, params?: object): Locator
  field(key: string): Locator
}

export async function speaker(page: Page, tag: string): Promise<Speaker> {
  const { catalogue } = await import(`@ladders/text/languages/${tag}`)
  const say = createWording(catalogue).say as Speaker['say']
  return {
    page,
    say,
    button: (key, params) => page.getByRole('button', { name: say(key, params), exact: true }),
    field: (key) => page.getByLabel(say(key), { exact: true }),
  }
}
