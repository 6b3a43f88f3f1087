export { type Beat, type Cue, choreograph, squaresAfter, walkOf } from './animation/choreography.ts'
export { type HeatRange, heatRange } from './art/heat.ts'
export { TOKEN_LOOKS, type TokenLook, tokenLook, tokenName } from './art/tokens.ts'
export { CHOICE_COLOURS, type Choice, stepLabel } from './choices.ts'
export { type DrawingOptions, type DrawnBoard, MAX_PICTURE_SQUARES } from './drawing.ts'
export {
  anchorOf,
  between,
  CELL,
  centreOf,
  cornerOf,
  distance,
  type Grid,
  gridOf,
  isOnBoard,
  MAX_DRAWN_SQUARES,
  type Point,
  polyline,
  squareAt,
  startOf,
  tileOutline,
} from './geometry.ts'
export { boardSvg, type PictureOptions } from './picture.ts'
export { type Skin, type Theme, type ThemeName, type TileKind, themes } from './themes.ts'
