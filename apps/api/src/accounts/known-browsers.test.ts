import { randomUUID } from 'node:crypto'
import { afterAll, expect, test } from 'vitest'
import { startTestServer } from '../testing/index.ts'

const only = (burst) => ({ burst, perSecond: 1e-6 })
const server = await startTestServer({
  env: { PUBLIC_URL: 'https://ladders.example.org' },
  limits: {
    passwordsPerAddress: only(6),
    passwordsPerEmailAndAddress: only(2),
    passwordsPerEmail: only(3),
  },
})
afterAll(() => server.close())

const person = () => ({ name: 'Ana', email: `${randomUUID()}@example.org`, password: randomUUID() })
const wrong = ({ email }) => ({ email, password: 'not it at all' })

/** Keeps only the cookie that outlasts a session. Each request gives its status. */
function browserAt(address, cookie = '') {
  const browser = { cookie, post, signIn: (body) => post('sign-in/email', body) }
  async function post(route, body, more = {}) {
    const response = await fetch(`${server.url}/api/auth/${route}`, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        'x-forwarded-for': address,
        cookie: browser.cookie,
        ...more,
      },
      body: JSON.stringify(body),
    })
    browser.written = response.headers.getSetCookie().find((one) => one.includes('known_browser'))
    browser.cookie = browser.written?.split(';')[0] ?? browser.cookie
    browser.token = response.headers.get('set-auth-token')
    return response.status
  }
  return browser
}

async function inTurn(count, act) {
  const statuses = []
  while (statuses.length < count) statuses.push(await act())
  return statuses
}

test("wrong passwords that use up every limit do not lock out the owner's browser", async () => {
  const teacher = person()
  const [laptop, pupil] = [browserAt('192.0.2.1'), browserAt('192.0.2.1')]
  await laptop.post('sign-up/email', teacher)
  expect(laptop.written).toMatch(/^__Secure-.*Path=\/api\/auth; HttpOnly; SameSite=Lax; Secure$/)
  await laptop.post('sign-out', {})

  expect(await inTurn(3, () => pupil.signIn(wrong(teacher)))).toEqual([401, 401, 429])
  const atHome = browserAt('192.0.2.2')
  expect(await inTurn(2, () => atHome.signIn(wrong(teacher)))).toEqual([401, 429])
  expect(await inTurn(4, () => pupil.signIn(person()))).toEqual([401, 401, 401, 429])

  expect(await browserAt('192.0.2.1').signIn(teacher)).toBe(429)
  expect(await laptop.signIn({ ...teacher, email: teacher.email.toUpperCase() })).toBe(200)
})

test('known browsers are cut short too, each by itself and all together', async () => {
  const teacher = person()
  const [shared, laptop] = [browserAt('192.0.2.3'), browserAt('192.0.2.3')]
  await shared.post('sign-up/email', teacher)
  await laptop.signIn(teacher)
  expect(await inTurn(3, () => shared.signIn(wrong(teacher)))).toEqual([401, 401, 429])
  expect(await browserAt('192.0.2.4', shared.cookie).signIn(wrong(teacher))).toBe(429)
  expect(await inTurn(2, () => laptop.signIn(teacher))).toEqual([200, 429])
})

test('a browser is known only to the accounts whose passwords were given in it', async () => {
  const [teacher, colleague] = [person(), person()]
  const [shared, pupil] = [browserAt('192.0.2.5'), browserAt('192.0.2.5')]
  for (const one of [teacher, colleague]) await shared.post('sign-up/email', one)
  await pupil.post('sign-up/email', person())
  expect(await pupil.post('sign-up/email', { ...teacher, password: randomUUID() })).toBe(422)
  await inTurn(2, () => browserAt('192.0.2.5').signIn(wrong(teacher)))

  expect(await pupil.signIn(teacher)).toBe(429)
  const altered = shared.cookie.replace(/.$/, (last) => (last === '0' ? '1' : '0'))
  expect(await browserAt('192.0.2.5', altered).signIn(teacher)).toBe(429)
  expect(await shared.signIn(teacher)).toBe(200)
})

test('deleting an account takes the cookie away', async () => {
  const [teacher, laptop] = [person(), browserAt('192.0.2.6')]
  await laptop.post('sign-up/email', teacher)
  await laptop.post('delete-account', teacher, { authorization: `Bearer ${laptop.token}` })
  expect(laptop.written).toContain('=; Max-Age=0; Path=/api/auth')
})
