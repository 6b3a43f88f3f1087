/** The exact number `units / 10 ** places`. */
export interface Decimal {
  readonly units: bigint
  readonly places: number
}

/** One way to write numbers: the decimal mark, and the marks that may group the whole part. */
function notation(point: string, groups: string): RegExp {
  // Groups are of three digits, or of two before the last, as in India.
  const grouped = `[1-9]\\d{0,2}(?:[${groups}]\\d{3})+|[1-9]\\d?(?:,\\d{2})+,\\d{3}`
  return new RegExp(`^([+-]?) ?(?=[${point}]?\\d)(${grouped}|\\d*)(?:[${point}](\\d*))?$`)
}

const NOTATIONS = [notation('.٫', ", '٬"), notation(',', ". '")]

/**
 * What a number in ASCII digits may mean: nothing if it is no number, and two values if a mark may
 * be a decimal one or group thousands. The value with a decimal point comes first.
 */
export function readDecimals(text: string): Decimal[] {
  const readings = NOTATIONS.flatMap((pattern) => {
    const match = pattern.exec(text)
    if (!match) return []
    const [, sign, whole = '', fraction = ''] = match
    const units = BigInt(whole.replace(/\D/g, '') + fraction)
    return { units: sign === '-' ? -units : units, places: fraction.length }
  })
  return [...new Map(readings.map((reading) => [writeDecimal(reading), reading])).values()]
}

/** The decimal that a finite number prints as, so that 0.1 is a tenth. */
export function decimalOf(value: number): Decimal {
  const [digits = '', exponent] = value.toExponential().split('e')
  const [whole, fraction = ''] = digits.split('.')
  const places = fraction.length - Number(exponent)
  const units = BigInt(whole + fraction)
  return places < 0 ? { units: units * 10n ** BigInt(-places), places: 0 } : { units, places }
}

/** The shortest way to write a value, with a decimal point. */
export function writeDecimal({ units, places }: Decimal): string {
  const digits = String(units < 0n ? -units : units).padStart(places + 1, '0')
  const point = digits.length - places
  const fraction = digits.slice(point).replace(/0+$/, '')
  return `${units < 0n ? '-' : ''}${digits.slice(0, point)}${fraction && `.${fraction}`}`
}

export function isWithin(a: Decimal, b: Decimal, tolerance: Decimal): boolean {
  const most = Math.max(a.places, b.places, tolerance.places)
  const scaled = ({ units, places }: Decimal) => units * 10n ** BigInt(most - places)
  const gap = scaled(a) - scaled(b)
  return (gap < 0n ? -gap : gap) <= scaled(tolerance)
}
