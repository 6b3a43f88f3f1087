import { stored } from './stored.ts'

const MOODS = 'Happy Lucky Brave Jolly Speedy Sunny Bouncy Clever Merry Zippy Mighty Cosy'.split(
  ' ',
)
const ANIMALS = 'Otter Panda Tiger Koala Puffin Gecko Llama Fox Owl Zebra Bunny Seal'.split(' ')

/** The name last used on this device. */
export const playerName = stored('name', '')

/** A friendly name, so that nobody has to type before they play. */
export function madeUpName(): string {
  const pick = (words: string[]) => words[Math.floor(Math.random() * words.length)]
  return `${pick(MOODS)} ${pick(ANIMALS)}`
}

/** The name last used on this device. The first is made up, and kept. */
export function ownName(): string {
  if (!playerName.read().trim()) playerName.write(madeUpName())
  return playerName.read()
}
