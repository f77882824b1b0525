import type { Level } from './pyramid';
import { apply, type Matrix } from './reference';

/** Rotation, scale, stretch, shear, shift across and shift down, each from −1 to 1. */
export const GENES = 6;

/** The maps that the search can reach. Lengths are in original pixels. */
export interface PoseSpace {
  fixedSize: [number, number];
  movingSize: [number, number];
  /** What a gene of 1 stands for. Scale and stretch are logarithms. */
  reach: Record<'turn' | 'scale' | 'stretch' | 'shear' | 'shiftX' | 'shiftY', number>;
}

/** `linearReach` scales all but the shifts, which reach `shiftReach` of the larger image's side. */
export function poseSpace(
  fixed: Level,
  moving: Level,
  { linearReach = 1, shiftReach = 0.5 } = {},
): PoseSpace {
  const [fixedSize, movingSize] = [fixed, moving].map(
    ({ width, height, reduction }): [number, number] => [width * reduction, height * reduction],
  );
  const [shiftX, shiftY] = [0, 1].map(
    (axis) => shiftReach * Math.max(fixedSize[axis], movingSize[axis]),
  );
  const [turn, scale, stretch, shear] = [(40 * Math.PI) / 180, 0.34, 0.3, 0.25].map(
    (most) => linearReach * most,
  );
  return { fixedSize, movingSize, reach: { turn, scale, stretch, shear, shiftX, shiftY } };
}

/** The map that the pose kernel makes of these genes, between the original images. */
export function poseMatrix(genes: ArrayLike<number>, space: PoseSpace): Matrix {
  const { reach, fixedSize, movingSize } = space;
  const [cos, sin] = [Math.cos(reach.turn * genes[0]), Math.sin(reach.turn * genes[0])];
  const across = Math.exp(reach.scale * genes[1] + reach.stretch * genes[2]);
  const down = Math.exp(reach.scale * genes[1] - reach.stretch * genes[2]);
  const shear = reach.shear * genes[3];
  const [a, c] = [across * cos, across * sin];
  const [b, d] = [down * (shear * cos - sin), down * (shear * sin + cos)];
  const [x, y] = fixedSize.map((side) => (side - 1) / 2);
  const tx = (movingSize[0] - 1) / 2 + reach.shiftX * genes[4] - a * x - b * y;
  const ty = (movingSize[1] - 1) / 2 + reach.shiftY * genes[5] - c * x - d * y;
  return [a, b, tx, c, d, ty];
}

/** The genes that `poseMatrix` turns into this map. They may lie beyond ±1. */
export function poseGenes(matrix: Matrix, { reach, fixedSize, movingSize }: PoseSpace): number[] {
  const [a, b, , c, d] = matrix;
  const angle = Math.atan2(c, a);
  const across = Math.hypot(a, c);
  const down = (a * d - b * c) / across;
  const shear = (b * Math.cos(angle) + d * Math.sin(angle)) / down;
  const [x, y] = apply(matrix, (fixedSize[0] - 1) / 2, (fixedSize[1] - 1) / 2);
  return [
    angle / reach.turn,
    Math.log(across * down) / 2 / reach.scale,
    Math.log(across / down) / 2 / reach.stretch,
    shear / reach.shear,
    (x - (movingSize[0] - 1) / 2) / reach.shiftX,
    (y - (movingSize[1] - 1) / 2) / reach.shiftY,
  ];
}
