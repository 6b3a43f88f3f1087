import { expect, PHONE, test } from '../harness.ts'

const OLDER = {
  Chrome: () => {
    CSS.supports = () => false
  },
  Firefox: () => {
    delete Array.prototype.toSorted
  },
  Safari: () => {
    window.RegExp = new Proxy(RegExp, {
      apply: (make, _, [source, flags]) => make(source === '(?<=a)' ? '(' : source, flags),
    })
  },
}

for (const [name, makeOlder] of Object.entries(OLDER)) {
  test(`an older ${name} gets a message in place of the page, and runs none of it`, async ({
    visitor,
  }) => {
    const page = await visitor(PHONE)
    await page.addInitScript(makeOlder)
    // Such a browser may make nothing of the style sheet.
    await page.route('**/*.css', (route) => route.abort())
    for (const path of ['/', '/g/ABCDEF', '/studio']) {
      await page.goto(path)
      await expect(page.getByRole('alert')).toContainText('This browser is too old for Ladders.')
      await expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 })
      await expect(page.getByRole('button').or(page.getByRole('link'))).toHaveCount(0)
      expect(await page.evaluate(() => 'next' in window)).toBe(false)
    }
  })
}

test('the message is in the page’s language', async ({ visitor }) => {
  const page = await visitor({ locale: 'es-MX' })
  await page.addInitScript(OLDER.Firefox)
  await page.goto('/')
  await expect(page.getByRole('alert')).toContainText('Este navegador es demasiado antiguo')
})

test('a browser with scripts off is told to allow them', async ({ visitor }) => {
  const page = await visitor({ ...PHONE, javaScriptEnabled: false })
  await page.goto('/')
  await expect(page.locator('body')).toHaveText(/^Ladders needs JavaScript\.\s[^.]*\.$/, {
    useInnerText: true,
  })
})
