/** Those met so far, of the few hundred that there are. */
const known = /* @__PURE__ */ new Map<string, string>()

/** Text with the digits of any script as 0 to 9, so that `٤٢` and `४२` are `42`. */
export function asciiDigits(text: string): string {
  return text.replace(/[^\P{Nd}0-9]/gu, (digit) => known.get(digit) ?? asciiDigit(digit))
}

/** Unicode keeps each script's digits together, from 0 to 9. Some such runs adjoin. */
function asciiDigit(digit: string): string {
  const point = digit.codePointAt(0)!
  let first = point
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--
  const value = String((point - first) % 10)
  known.set(digit, value)
  return value
}
