/** Text with the digits of any script as 0 to 9, so that `٤٢` and `४२` are `42`. */
export function asciiDigits(text: string): string {
  return text.replace(/[^\P{Nd}0-9]/gu, asciiDigit)
}

/** Unicode keeps each script's digits together, from 0 to 9. Some such runs adjoin. */
function asciiDigit(digit: string): string {
  const point = digit.codePointAt(0)!
  let first = point
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--
  return String((point - first) % 10)
}
