export { classicRules, type Preset, type PresetId, sameRules, triggerOf } from './rules.ts'
export { createText, english, type Text } from './text.ts'
export type { TurnContext, TurnParts } from './turns.ts'
export { type Catalogue, isolate, type Sentence } from './wording.ts'
