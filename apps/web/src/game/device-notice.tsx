import type { GameView } from '@ladders/protocol'
import type { ReactNode } from 'react'
import { Notice } from '../design/notice.tsx'
import { deviceText } from '../language/device-text.ts'

/** Says that a game is on this device only, and what follows from that. */
export function DeviceNotice({ view: { status } }: { view: GameView }): ReactNode {
  return <Notice>{deviceText.say(status === 'lobby' ? 'device.lobby' : 'device.only')}</Notice>
}
