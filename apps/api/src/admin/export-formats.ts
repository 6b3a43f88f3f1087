import { MAX_PLAYERS } from '@ladders/engine'
import { withoutFormulas } from '@ladders/formats/cells'
import { stringify } from 'csv-stringify/sync'
import type { GameSummary } from './contract/games.ts'

const VERSION = 1

/** One way to write the results of a search. */
export interface ExportFormat {
  readonly type: string
  readonly head: string
  write(games: readonly GameSummary[]): string
}

const SEATS = Array.from({ length: MAX_PLAYERS }, (_, seat) => seat)
const COLUMNS = [
  ...'code status board rolls winner created started ended players bots'.split(' '),
  ...SEATS.map((seat) => `player_${seat + 1}`),
  'format_version',
  'choose',
  'ask',
  'pupils',
]
const CSV = { record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ } as const

function asText(text: string | null | undefined): string {
  return withoutFormulas(text ?? '')
}

function iso(time: number | null): string | null {
  return time === null ? null : new Date(time).toISOString()
}

function csvRow({ players, winner, ...game }: GameSummary): unknown[] {
  return [
    game.code,
    game.status,
    asText(game.boardName),
    game.rolls,
    winner === null ? null : asText(players[winner]?.name),
    iso(game.createdAt),
    iso(game.startedAt),
    iso(game.endedAt),
    game.pupils ?? players.length,
    players.filter(({ bot }) => bot).length,
    ...SEATS.map((seat) => asText(players[seat]?.name)),
    VERSION,
    asText(game.choose),
    asText(game.ask),
    game.pupils,
  ]
}

function jsonLine(game: GameSummary): string {
  const line = {
    format: 'ladders-game-summary',
    version: VERSION,
    ...game,
    players: game.players.map(({ name, bot }) => ({ name, bot })),
    createdAt: iso(game.createdAt),
    startedAt: iso(game.startedAt),
    endedAt: iso(game.endedAt),
  }
  return `${JSON.stringify(line)}\n`
}

/** By the file's extension. */
export const EXPORT_FORMATS: Readonly<Record<string, ExportFormat>> = {
  csv: {
    type: 'text/csv; charset=utf-8',
    // Without the mark, Excel reads the file in the machine's legacy encoding.
    head: stringify([COLUMNS], { ...CSV, bom: true }),
    write: (games) => stringify(games.map(csvRow), CSV),
  },
  jsonl: {
    type: 'application/jsonl; charset=utf-8',
    head: '',
    write: (games) => games.map(jsonLine).join(''),
  },
}
