import type { LaunchOptions } from '@playwright/test'
import which from 'which'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']

/** A name that the browser maps to loopback but, unlike localhost, does not treat as secure. */
export const HOME_NETWORK_HOST = 'family-pc.test'

/** A second `--disable-features` takes the place of Playwright's, so its list is repeated here. */
const DISABLED_FEATURES = [
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'TcpPortRandomizationWin',
  'ThirdPartyStoragePartitioning',
  // The address bar's two pages, which cost each visitor most of a second of CPU.
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxPopup',
]

/** How to start the system's Chromium, with none of its own traffic. */
export function chromiumOptions(): LaunchOptions {
  const executablePath =
    process.env.CHROMIUM_PATH ??
    NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean)
  if (!executablePath) {
    throw new Error('No Chromium found. Run `apt-get install chromium`, or set CHROMIUM_PATH.')
  }
  return {
    executablePath,
    args: [
      '--disable-quic',
      '--no-proxy-server',
      `--disable-features=${DISABLED_FEATURES}`,
      `--host-resolver-rules=MAP ${HOME_NETWORK_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
    ],
  }
}
