import type { Jump } from '@ladders/engine'
import type { ReactNode } from 'react'
import { kindOf } from './curves.ts'
import { anchorOf } from './geometry.ts'
import { Ladder } from './ladder.tsx'
import type { Palette } from './palette.ts'
import { Portal } from './portal.tsx'
import type { Scenery } from './scenery.ts'
import { Snake } from './snake.tsx'

/**
 * A pad marks where each jump ends. Ladders lie under snakes, and low snakes over high ones,
 * so that no body covers a face.
 */
export function Jumps({ scenery, palette }: { scenery: Scenery; palette: Palette }): ReactNode {
  const { grid, goal, jumps } = scenery
  const { skins, wood, shadow } = palette
  const ofKind = (kind: string) =>
    jumps.filter((jump) => kindOf(jump) === kind).sort((a, b) => b.from - a.from)
  // A draft can hold the same jump twice.
  const keyOf = (jump: Jump, index: number) => `${jump.from}-${index}`
  return (
    <>
      {jumps.map((jump, index) => {
        if (jump.to === goal) return null
        const { x, y } = anchorOf(grid, jump.to)
        return (
          <circle
            key={keyOf(jump, index)}
            cx={x}
            cy={y}
            r={25}
            className={`board-tile-${kindOf(jump)}`}
            fill={palette.tiles[kindOf(jump)]}
            stroke={palette.tileEdge}
          />
        )
      })}
      {ofKind('ladder').map((jump, index) => (
        <Ladder key={keyOf(jump, index)} {...{ grid, jump, shadow }} skin={wood} />
      ))}
      {ofKind('snake').map((jump, index) => (
        <Snake
          key={keyOf(jump, index)}
          {...{ grid, jump, palette }}
          skin={skins[index % skins.length]!}
        />
      ))}
      {ofKind('portal').map((jump, index) => (
        <Portal
          key={keyOf(jump, index)}
          {...{ grid, jump }}
          skin={skins[(index + 2) % skins.length]!}
        />
      ))}
    </>
  )
}
