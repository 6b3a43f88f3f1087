import { useEffect } from 'react'
import { playSound, wakeSound } from './sounds.ts'

/** Lets the page make sounds, and calls a player whose turn has come, by ear and in the tab's title. */
export function useAttention(myTurn: boolean): void {
  useEffect(() => {
    addEventListener('click', wakeSound)
    wakeSound()
    return () => removeEventListener('click', wakeSound)
  }, [])

  useEffect(() => {
    if (!myTurn) return
    playSound('yourTurn')
    const { title } = document
    document.title = `Your turn · ${title}`
    return () => {
      document.title = title
    }
  }, [myTurn])
}
