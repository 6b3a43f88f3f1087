import type { GameStatus } from '@ladders/api/games'

export const STATUS_WORDS: Readonly<Record<GameStatus, string>> = {
  lobby: 'Waiting to start',
  starting: 'Starting',
  playing: 'In play',
  paused: 'Paused',
  finished: 'Finished',
  stopped: 'Stopped by an admin',
  abandoned: 'Never finished',
  expired: 'Never started',
}
