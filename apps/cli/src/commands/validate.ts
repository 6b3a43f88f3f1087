import type { HouseRules } from '@ladders/engine'
import chalk from 'chalk'
import { drawBoard } from '../grid.ts'
import { describeSetting, loadSetting, requirePlayable, type SettingFlags } from '../setting.ts'
import { print } from '../terminal.ts'

export async function validate(
  source: string,
  flags: SettingFlags & { players: number },
): Promise<void> {
  const setting = await loadSetting(source, flags)
  await requirePlayable(setting, flags.players)
  print(flags, { board: setting.board, rules: setting.house }, () => [
    ...describeSetting(setting),
    '',
    ...drawBoard(setting.board),
    '',
    chalk.green(
      `The board is valid, and every game on it can be finished${whatever(setting.house)}.`,
    ),
  ])
}

function whatever({ choose, ask }: HouseRules): string {
  const decided = [choose && 'chosen', ask && 'answered'].filter(Boolean).join(' or ')
  return decided && `, whatever has been ${decided}`
}
