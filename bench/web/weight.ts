import type { Browser, Page } from '@playwright/test'
import { button, createGame, createRace, mutate, openPhone, rollButton } from './phone.ts'

/** No way in may take this many kilobytes, of 1,000 bytes, with Brotli. */
export const TARGET_KB = 200

/** The bytes sent for each file, by its path. */
export type Scripts = ReadonlyMap<string, number>

/** Long enough for anything that the page loads by itself, once ready, to be counted. */
const QUIET_MS = 1000

const RACE = {
  questions: { arithmetic: { kind: 'sums', within: 20 } },
  minutes: 10,
  names: 'generated',
}

/** Each takes a new person from an empty cache to the table. `friend` is somebody else's phone. */
export const WAYS_IN = {
  async table(page: Page): Promise<void> {
    await page.goto(
      await createGame(page, { seats: [{ name: 'Ana' }, { bot: true }], start: true }),
    )
    await rollButton(page).waitFor()
  },

  botFromHome: (page: Page): Promise<void> => playBot(page, 'luck'),

  skillBotFromHome: (page: Page): Promise<void> => playBot(page, 'skill'),

  async throughLobbyAsGuest(page: Page, friend: Page): Promise<void> {
    const lobby = await createGame(friend, { seats: [{ name: 'Ana' }] })
    await typeCode(page, lobby.slice('/g/'.length))
    await page.waitForURL(lobby)
    await friend.goto(lobby)
    await meetAndStart(friend, page)
  },

  async throughLobbyAsHost(page: Page, friend: Page): Promise<void> {
    await invite(page, friend)
    await meetAndStart(page, friend)
  },

  /** The heaviest: the host changes the board and the rules, and sets a bot's level. */
  async throughSkillLobbyAsHost(page: Page, friend: Page): Promise<void> {
    await invite(page, friend)
    await button(page, 'Add a bot').tap()
    await page.getByText('Make your own rules').tap()
    for (const name of [/^Serpents/, /^Skill/, 'Perfect']) {
      await page.getByRole('radio', { name }).tap()
    }
    await page.getByRole('switch', { name: 'Allow hints' }).tap()
    await meetAndStart(page, friend)
  },

  /** A pupil, until their first question. `teacher` loads none of the app. */
  async raceByLink(page: Page, teacher: Page): Promise<void> {
    const code = await createRace(teacher, RACE)
    await page.goto(`/r/${code}`)
    await joinAndRoll(page, teacher, code)
  },

  async raceFromHome(page: Page, teacher: Page): Promise<void> {
    const code = await createRace(teacher, RACE)
    await typeCode(page, code)
    await page.waitForURL(`/r/${code}`)
    await joinAndRoll(page, teacher, code)
  },
}

export type WayIn = keyof typeof WAYS_IN

/** Kilobytes for each way in. */
export async function measureWeight(
  browser: Browser,
  origin: string,
): Promise<Record<string, number>> {
  const weight: Record<string, number> = {}
  for (const way of Object.keys(WAYS_IN) as WayIn[]) {
    weight[way] = kilobytesOf(await scriptsOn(way, browser, origin))
  }
  return weight
}

/** All the script that is sent until the first roll can be made, workers included. */
export async function scriptsOn(way: WayIn, browser: Browser, origin: string): Promise<Scripts> {
  const [page, friend] = [await openPhone(browser, origin), await openPhone(browser, origin)]
  const sizes = new Map<string, number>()
  page.context().on('response', (response) => {
    const headers = response.headers()
    // A page's HTML counts too, since it holds inline scripts.
    if (!/javascript|html/.test(headers['content-type'] ?? '') || response.status() !== 200) return
    sizes.set(new URL(response.url()).pathname, Number(headers['content-length']))
  })
  try {
    await WAYS_IN[way](page, friend)
    await page.waitForTimeout(QUIET_MS)
    return sizes
  } finally {
    await Promise.all([page, friend].map((phone) => phone.context().close()))
  }
}

/** The same files in another language, whose site has them under the same names. */
export async function inLanguage(tag: string, scripts: Scripts, origin: string): Promise<Scripts> {
  const headers = { 'accept-language': tag, 'accept-encoding': 'br' }
  const sizes = [...scripts.keys()].map(async (path): Promise<[string, number]> => {
    const own = tag === 'en' ? path : path.replace('/_next/', `/lang/${tag}/_next/`)
    const reply = await fetch(origin + own, { method: 'HEAD', headers })
    if (!reply.ok) throw new Error(`${own} was not built.`)
    return [own, Number(reply.headers.get('content-length'))]
  })
  return new Map(await Promise.all(sizes))
}

export function kilobytesOf(scripts: Scripts): number {
  return Math.round([...scripts.values()].reduce((sum, size) => sum + size) / 100) / 10
}

async function playBot(page: Page, kind: 'luck' | 'skill'): Promise<void> {
  await page.goto('/')
  await button(page, `Play a bot Game of ${kind}`).tap()
  await rollButton(page).waitFor()
}

async function typeCode(page: Page, code: string): Promise<void> {
  await page.goto('/')
  await page.getByLabel('Got a code?').fill(code)
  await button(page, 'Join').tap()
}

async function joinAndRoll(pupil: Page, teacher: Page, code: string): Promise<void> {
  await button(pupil, 'Join').tap()
  await button(pupil, 'Get ready…').waitFor()
  await mutate(teacher, 'races.start', { code })
  await rollButton(pupil).tap()
  await pupil.getByLabel('Your answer').waitFor()
}

async function invite(host: Page, guest: Page): Promise<void> {
  await host.goto('/')
  await button(host, 'Play with friends').tap()
  await host.waitForURL('/g/*')
  await guest.goto(host.url())
}

async function meetAndStart(host: Page, guest: Page): Promise<void> {
  await button(guest, 'Join').tap()
  for (const page of [host, guest]) await page.getByText(/About \d+ minutes/).waitFor()
  await host.getByRole('img', { name: /^QR code/ }).waitFor()
  await host.getByRole('radiogroup', { name: 'Board' }).waitFor()
  await button(host, 'Start').tap()
  await rollButton(host).waitFor()
  await guest.getByRole('list', { name: 'Players' }).waitFor()
}
