import type { BotLevel } from '@ladders/protocol'
import { api, newRequestId } from '../../api/client.ts'
import { ensureSession } from '../../api/session.ts'
import { ownName, ownToken } from '../../browser/player-name.ts'
import { locale } from '../../language/formats.ts'
import { gamePath } from '../links.ts'

type Setup = Pick<
  Parameters<typeof api.games.create.mutate>[0],
  'board' | 'rules' | 'questions'
> & {
  /** The game waits in its lobby, even against a bot, for its questions to be picked. */
  readonly asks?: boolean
}

/** Makes a game: one in play against a bot of some level, or a lobby for friends. Gives its code. */
export async function createGame(
  opponent: BotLevel | 'friends',
  { asks, ...setup }: Setup,
): Promise<string> {
  await ensureSession()
  const me = { name: ownName(), token: ownToken.read() ?? undefined }
  const { code } = await api.games.create.mutate({
    requestId: newRequestId(),
    language: locale,
    ...setup,
    ...(opponent === 'friends'
      ? { seats: [me] }
      : { seats: [me, { bot: true, level: opponent }], start: !asks, options: { hints: true } }),
  })
  return code
}

/** Makes a game and goes to it: straight into play against a bot, or to a lobby for friends. */
export async function startGame(opponent: 'bot' | 'friends', setup: Setup = {}): Promise<void> {
  location.assign(gamePath(await createGame(opponent === 'bot' ? 'fair' : opponent, setup)))
  // The caller stays busy while the game loads, so that a second tap cannot make a second game.
  await new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }))
}
