import { TOKEN_LOOKS } from '@ladders/board'
import confetti from 'canvas-confetti'

/** Fires from both lower corners, mostly in one colour, by default gold. Gives a function that clears it. */
export function throwConfetti(colour: string = TOKEN_LOOKS[2]!.colour): () => void {
  // The library's default runs in a worker made from a blob, which the page's policy forbids.
  const fire = confetti.create(undefined, { resize: true, disableForReducedMotion: true })
  const colors = [colour, colour, colour, ...TOKEN_LOOKS.map((look) => look.colour)]
  for (const x of [0, 1]) {
    const origin = { x, y: 0.8 }
    void fire({
      colors,
      origin,
      angle: x ? 115 : 65,
      spread: 55,
      startVelocity: 58,
      particleCount: 80,
      ticks: 260,
    })
  }
  return () => fire.reset()
}
