import { createText, type Text } from '@ladders/text'
import { catalogue as analysis } from '@ladders/text/en/analysis'
import { catalogue as dice } from '@ladders/text/en/dice'
import { catalogue as engine } from '@ladders/text/en/engine'
import { catalogue as files } from '@ladders/text/en/files'
import { catalogue as game } from '@ladders/text/en/game'
import { catalogue as questionFaults } from '@ladders/text/en/questionFaults'
import { catalogue as questionFiles } from '@ladders/text/en/questionFiles'
import { catalogue as server } from '@ladders/text/en/server'

export type FaultText = Pick<Text, 'fault' | 'faultOnLine' | 'problem' | 'remedy'>

const sections = [game, engine, analysis, dice, files, questionFaults, questionFiles, server]

/** Words the faults of every package. It is heavy: before the first roll, use `late-faults.ts`. */
export const faultText: FaultText = createText({
  locale: game.locale,
  messages: Object.assign({}, ...sections.map(({ messages }) => messages)),
})
