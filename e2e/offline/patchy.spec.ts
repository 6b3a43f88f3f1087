import { renameSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '../harness.ts'
import { COPYING, expectReady, WITH_WORKER } from './steps.ts'

test('a copy that is cut short is finished with no reload', async ({
  visitor,
  ownServer,
  webBuild,
}) => {
  test.slow()
  const server = await ownServer({ WEB_DIR: webBuild.dir })
  const [file, aside] = [join(webBuild.dir, 'children.html'), join(webBuild.dir, 'aside')]
  renameSync(file, aside)
  const page = await visitor({ ...WITH_WORKER, baseURL: server.url })
  await page.goto('/')
  const hasFailed = async () =>
    (await caches.keys()).length > 0 &&
    !(await navigator.serviceWorker.getRegistration())?.installing
  await expect.poll(() => page.evaluate(hasFailed), { ...COPYING, intervals: [100] }).toBe(true)
  await expect(page.getByText('Ready to play offline')).toBeHidden()

  renameSync(aside, file)
  await expectReady(page)
})
