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

type TextInfo = Pick<Language, 'direction'>

/** All that a catalogue's file does not say of its language comes from `Intl`. */
export function languageOf(
  tag: string,
  { locale, name }: { readonly locale: string; readonly name?: string },
): Language {
  const full: Intl.Locale & { textInfo?: TextInfo; getTextInfo?(): TextInfo } = new Intl.Locale(
    locale,
  ).maximize()
  const own = new Intl.DisplayNames(locale, { type: 'language' }).of(tag)!
  return {
    tag,
    locale,
    name: name ?? own.replace(/^./u, (first) => first.toLocaleUpperCase(locale)),
    script: full.script!,
    // Node 20 has only the property, and Node 24 only the method.
    direction: (full.getTextInfo?.() ?? full.textInfo!).direction,
  }
}
