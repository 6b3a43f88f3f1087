import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { publicUrlOf } from '../server/addresses.ts'
import { loadSettings, readSettings } from './settings.ts'

test('by default it serves loopback only, trusts no proxy and shows no metrics', () => {
  expect(readSettings({ PORT: '', DATABASE_URL: ' ' })).toMatchObject({
    host: '127.0.0.1',
    port: 3000,
    proxies: 0,
    databaseUrl: undefined,
    metricsPort: undefined,
  })
})

test('every invalid setting is named at once, and no value is repeated', () => {
  const read = () =>
    readSettings({ PORT: 'eighty', PUBLIC_URL: 'example.org', DATABASE_URL: 'mysql://a:hunter2@b' })
  expect(read).toThrow(/PORT: .*\n.*PUBLIC_URL: .*\n.*DATABASE_URL: /)
  expect(read).not.toThrow(/hunter2/)
  expect(() => readSettings({ PUBLIC_URL: 'https://example.org/ladders' })).toThrow('no path')
})

test('an https address implies one proxy', () => {
  expect(readSettings({ PUBLIC_URL: 'https://Example.org/' })).toMatchObject({
    publicUrl: 'https://example.org',
    proxies: 1,
  })
})

test.each([{ LAN: 'true' }, { HOST: '0.0.0.0' }, { HOST: '::' }])(
  'with %j a client can come straight in, so no proxy is implied',
  (open) => {
    const variables = { PUBLIC_URL: 'https://example.org', ...open }
    expect(readSettings(variables).proxies).toBe(0)
    expect(readSettings({ ...variables, PROXIES: '1' }).proxies).toBe(1)
  },
)

function fileOf(...lines) {
  const folder = mkdtempSync(join(tmpdir(), 'ladders-settings-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const SETTINGS_FILE = join(folder, 'ladders.env')
  writeFileSync(SETTINGS_FILE, lines.join('\r\n'))
  return { folder, SETTINGS_FILE }
}

test.each(['KEEP_GAME_DAYS=30', 'DATABASE_URL postgres://a:hunter2@b/c', 'port=80'])(
  'the line %s in the file is refused by its number, and not repeated',
  (line) => {
    const { SETTINGS_FILE } = fileOf('PORT=4000', line, 'CONTACT=Ana')
    const load = () => loadSettings({ SETTINGS_FILE })
    expect(load).toThrow(/^Line 2 of .* is not a setting.*KEEP_GAMES_DAYS/)
    expect(load).not.toThrow(/hunter2/)
  },
)

test("the file's settings yield to the environment's, and its database to any named there", () => {
  const { folder, SETTINGS_FILE } = fileOf(
    '\ufeffPORT=4000',
    'HOST=',
    '  # Ours',
    'CONTACT="Room #4"',
    'export DATABASE_URL = postgres://a/b',
    '',
  )
  expect(loadSettings({ SETTINGS_FILE })).toMatchObject({
    port: 4000,
    contact: 'Room #4',
    databaseUrl: 'postgres://a/b',
  })
  expect(loadSettings({ SETTINGS_FILE, PORT: '5000', DATA_DIR: folder })).toMatchObject({
    port: 5000,
    dataDir: folder,
    databaseUrl: undefined,
  })
  expect(() => loadSettings({ SETTINGS_FILE: join(folder, 'misspelt') })).toThrow('misspelt')
})

test("on a home network, links carry the address that the home's router gave", () => {
  const settings = readSettings({ LAN: '1' })
  const interfaces = () => ({
    lo: [{ address: '127.0.0.1' }, { address: '::1' }],
    docker0: [{ address: '172.17.0.1' }],
    wlan0: [{ address: 'fe80::1' }, { address: '192.168.1.23' }],
  })
  expect(settings.host).toBe('0.0.0.0')
  expect(publicUrlOf(settings, 3000, interfaces)).toBe('http://192.168.1.23:3000')
  expect(publicUrlOf(settings, 3000, () => ({}))).toBeNull()
  expect(publicUrlOf(readSettings({}), 3000, interfaces)).toBeNull()
})
