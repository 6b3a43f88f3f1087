/** A language that has a catalogue. */
export interface Language {
  /** The name of its file, such as `ar`. Browsers' languages are matched with it. */
  readonly tag: string
  /** For `Intl`, such as `ar-u-nu-latn`. */
  readonly locale: string
  /** What it calls itself, such as `Español`. */
  readonly name: string
  /** Its ISO 15924 code, such as `Deva`. */
  readonly script: string
  readonly direction: 'ltr' | 'rtl'
}

const scriptOf = (locale: string) => new Intl.Locale(locale).maximize().script!

/** By its script, as Firefox has no `getTextInfo`. */
export function isRightToLeft(locale: string): boolean {
  return ['Arab', 'Hebr', 'Thaa', 'Syrc', 'Nkoo', 'Adlm', 'Rohg'].includes(scriptOf(locale))
}

/** All that a catalogue's file does not say of its language comes from `Intl`. */
export function languageOf(
  tag: string,
  { locale, name }: { readonly locale: string; readonly name?: string },
): Language {
  const own = new Intl.DisplayNames(locale, { type: 'language' }).of(tag)!
  return {
    tag,
    locale,
    name: name ?? own.replace(/^./u, (first) => first.toLocaleUpperCase(locale)),
    script: scriptOf(locale),
    direction: isRightToLeft(locale) ? 'rtl' : 'ltr',
  }
}
