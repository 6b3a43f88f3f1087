import { keepStorage } from './keep-storage.ts'

/** Chromium's offer to install the page as an app. Other browsers have only their own menus. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>
}

let offer: InstallOffer | undefined
let onChange: (() => void) | undefined

function setOffer(next?: InstallOffer): void {
  offer = next
  onChange?.()
}

// The offer may come before the page has been drawn.
globalThis.window?.addEventListener('beforeinstallprompt', (event) => {
  // Or a phone would put a banner of its own over the game.
  event.preventDefault()
  setOffer(event as InstallOffer)
})
globalThis.window?.addEventListener('appinstalled', () => {
  setOffer()
  keepStorage()
})

export function canInstall(): boolean {
  return offer !== undefined
}

/** For the page's one Install button. */
export function onInstallChange(listener: () => void): () => void {
  onChange = listener
  return () => {
    onChange = undefined
  }
}

/** Opens the browser's own dialog. An offer is good for one try, and the browser then makes another. */
export function install(): void {
  void offer?.prompt().catch(() => undefined)
  setOffer()
}
