import type { Language } from '@ladders/text'
import { catalogue } from '@ladders/text/en/frame'
import { languages } from '@ladders/text/languages'

/** The page's language, as a BCP 47 tag. The build puts its sections in the place of the English. */
export const locale: string = catalogue.locale

export const language: Language = languages.find((each) => each.locale === locale)!

export const direction: 'ltr' | 'rtl' = language.direction

/** By decimal places. Making one is slow, and a chart formats hundreds of figures a frame. */
const formats = { decimal: [] as Intl.NumberFormat[], percent: [] as Intl.NumberFormat[] }

function format(style: keyof typeof formats, value: number, digits: number): string {
  const places = { minimumFractionDigits: digits, maximumFractionDigits: digits }
  formats[style][digits] ??= new Intl.NumberFormat(locale, { style, ...places })
  return formats[style][digits].format(value)
}

/** Such as `1,234.5`. */
export function figure(value: number, digits = 0): string {
  return format('decimal', value, digits)
}

/** Such as `12.5%`, for a share of 0.125. */
export function percent(share: number, digits = 1): string {
  return format('percent', share, digits)
}

/** A day, or a day and time, in this device's time zone. */
export function dateOf(time: number | string | Date, style: Intl.DateTimeFormatOptions): string {
  return new Date(time).toLocaleString(locale, style)
}

/** Keeps a sum, a signed number or a code in its order within a right-to-left sentence. */
export function leftToRight(words: string): string {
  return direction === 'rtl' ? `\u2066${words}\u2069` : words
}
