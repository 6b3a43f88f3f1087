import { stored } from '../../browser/stored.ts'

/** A tone that glides from one pitch to another. Pitches are in hertz and times in seconds. */
type Note = [at: number, from: number, to: number, length: number, wave?: OscillatorType]

const run = (pitches: number[], gap: number, length: number): Note[] =>
  pitches.map((pitch, step) => [step * gap, pitch, pitch, length])

const SOUNDS = {
  dice: [0, 0.07, 0.16, 0.28, 0.42].map((at): Note => [at, 900 - at * 700, 180, 0.04]),
  hop: [[0, 420, 640, 0.07, 'sine']],
  count: [[0, 392, 392, 0.22]],
  bounce: [[0, 520, 140, 0.2]],
  ladder: run([392, 494, 587, 784, 988], 0.1, 0.16),
  snake: [[0, 880, 130, 0.8]],
  portal: [
    [0, 200, 1400, 0.35, 'sine'],
    [0.35, 1400, 500, 0.3, 'sine'],
  ],
  capture: [
    [0, 240, 60, 0.18],
    [0.15, 700, 200, 0.4, 'sine'],
  ],
  win: [...run([523, 659, 784], 0.12, 0.2), [0.4, 1047, 1047, 0.8], [0.4, 659, 659, 0.8]],
  blocked: run([220, 185], 0.13, 0.14),
  forfeit: run([392, 330, 262], 0.14, 0.2),
  effect: run([988, 784], 0.08, 0.14),
  right: run([659, 784, 1047], 0.08, 0.2),
  wrong: run([311, 262], 0.16, 0.24),
  yourTurn: run([659, 880], 0.1, 0.18),
} satisfies Record<string, Note[]>

export type Sound = keyof typeof SOUNDS

export const muted = stored('muted', false, 'device')

let audio: AudioContext | undefined

/**
 * Call once early, since opening the audio device takes longer than a frame, and again from each
 * tap or key press: browsers keep a page silent until one.
 */
export function wakeSound(): void {
  if (muted.read()) return
  audio ??= new AudioContext()
  if (audio.state !== 'running' && navigator.userActivation?.hasBeenActive !== false)
    void audio.resume()
}

/** Sounds are synthesised, so there is nothing to download. `semitones` raises the pitch. */
export function playSound(sound: Sound, semitones = 0): void {
  if (audio?.state !== 'running' || muted.read()) return
  for (const [at, from, to, length, type = 'triangle'] of SOUNDS[sound] as Note[]) {
    const start = audio.currentTime + at
    const end = start + length
    const tone = new OscillatorNode(audio, { type, detune: 100 * semitones })
    const volume = new GainNode(audio, { gain: 0 })
    tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end)
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(0.2, start + 0.008)
      .exponentialRampToValueAtTime(0.005, end)
    tone.connect(volume).connect(audio.destination)
    tone.start(start)
    tone.stop(end)
  }
}
