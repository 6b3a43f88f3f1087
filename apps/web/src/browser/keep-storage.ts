let asked = false

/**
 * Asks the browser not to clear this site's storage when it runs short of room. Firefox puts the
 * question to the person, so call this when they have just made something that only this device has.
 */
export function keepStorage(): void {
  if (asked) return
  asked = true
  // Pages over plain HTTP have no `storage`.
  navigator.storage?.persist().catch(() => undefined)
}
