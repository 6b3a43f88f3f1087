const MOODS = 'Happy Lucky Brave Jolly Speedy Sunny Bouncy Clever Merry Zippy Mighty Cosy'
const ANIMALS = 'Otter Panda Tiger Koala Puffin Gecko Llama Fox Owl Zebra Bunny Seal'

/** 144 friendly names, for those who type none. */
export function madeUpNames(): string[] {
  return MOODS.split(' ').flatMap((mood) => ANIMALS.split(' ').map((animal) => `${mood} ${animal}`))
}
