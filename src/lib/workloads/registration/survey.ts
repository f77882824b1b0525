// Where to start searching. The true match is a narrow peak among many false ones, so a search that
// starts blindly often misses it. Block matching is cheap enough to try a grid of every affine map.
import surveyKernel from '$kernels/registration/survey.kernel';
import type { Communicator } from '$lib/runtime';
import { breathe } from '$lib/workers/breathe';
import { teamShape } from '../host';
import {
  blocksOf,
  CHANNELS,
  featuresOf,
  layersOf,
  textureLuck,
  type Block,
  type Layers,
} from './blocks';
import type { Scene } from './objective';
import { betweenOriginals, shrink } from './pyramid';
import { compose, cornerError, invert, type Matrix } from './reference';
import type { SurveyPlan } from './stages';

/** How far the survey reaches each way: in radians, in the logarithm of scale, and in strain. */
const REACH = { turn: 0.68, scale: 0.32, strain: 0.11 };
/** Where one image is far larger than the other, both shrink until it has this many pixels. */
const MOST_SHIFTS = 144 ** 2;
/** A launch keeps at most this many scores of blocks, which also keeps it short on a slow GPU. */
const MOST_SCORES = 2 ** 23;

interface Lead {
  map: Matrix;
  score: number;
}

/** The middles of `count` equal parts of the range from −`reach` to `reach`. */
const spread = (reach: number, count: number): number[] =>
  Array.from({ length: count }, (_, i) => ((2 * i + 1) / count - 1) * reach);

/** Every turn with every scale and every strain, which stretches one way and squeezes the other. */
function linearMaps(turns: number[], scales: number[], strains: number[]): Matrix[] {
  const stretches = strains.flatMap((u) =>
    strains
      .filter((v) => Math.hypot(u, v) <= REACH.strain)
      .map((v): Matrix => [1 + u, v, 0, v, 1 - u, 0]),
  );
  return turns.flatMap((turn) =>
    scales.flatMap((scale) => {
      const [cos, sin] = [Math.cos(turn), Math.sin(turn)].map((part) => part * Math.exp(scale));
      return stretches.map((stretch) => compose([cos, -sin, 0, sin, cos, 0], stretch));
    }),
  );
}

/** The `wanted` most promising maps between the original images, best first. */
export async function survey(
  comm: Communicator,
  { fixed, moving }: Scene,
  plan: SurveyPlan,
  wanted: number,
): Promise<Matrix[]> {
  const swapped = fixed.pixels.length > 1.5 * moving.pixels.length;
  const pair = swapped ? [moving, fixed] : [fixed, moving];
  const [least, most] = pair.map(({ pixels, reduction }) => Math.sqrt(pixels.length) * reduction);
  const reduction = Math.max(
    least / plan.side,
    most / Math.sqrt(MOST_SHIFTS),
    ...pair.map((image) => image.reduction),
  );
  const [small, large] = pair.map((image) =>
    reduction < 1.05 * image.reduction ? image : shrink(image, reduction),
  );
  const { width, height } = small;
  const leads: Matrix[] = [];
  const found = await matchBlocks(comm, layersOf(small), layersOf(large), plan);
  for (const { map } of found.sort((a, b) => b.score - a.score)) {
    if (leads.length >= wanted) break;
    if (leads.every((better) => cornerError(better, map, width, height) > plan.apart))
      leads.push(map);
  }
  return leads
    .map((lead) => betweenOriginals(lead, small, large))
    .map((lead) => (swapped ? invert(lead) : lead));
}

/** Each linear map of the plan's grid, with its best shift. */
async function matchBlocks(
  comm: Communicator,
  small: Layers,
  large: Layers,
  { block: side, turns, scales, step }: SurveyPlan,
): Promise<Lead[]> {
  const stepped = (reach: number): number[] => spread(reach, Math.ceil((2 * reach) / step));
  const coarse = linearMaps(spread(REACH.turn, turns), spread(REACH.scale, scales), [0]);
  const nudges = linearMaps(
    stepped(REACH.turn / turns),
    stepped(REACH.scale / scales),
    stepped(REACH.strain),
  );
  const copies: Block[][] = [];
  for (const map of coarse) {
    await breathe();
    copies.push(blocksOf(small, map, side));
  }
  const blocks = Math.max(1, ...copies.map(({ length }) => length));
  const [{ width: across, height: down }] = large;
  const launches = Math.ceil((copies.length * blocks * across * down) / MOST_SCORES);
  const batch = Math.ceil(copies.length / launches);
  const shared = {
    field: comm.bind(
      'field',
      featuresOf(large, [-side / 2, -side / 2, across + side, down + side]),
    ),
    nudges: comm.bind(
      'nudges',
      Float32Array.from(nudges.flatMap(([a, b, , c, d]) => [a, c, b, d])),
    ),
    scores: comm.internal('scores', batch * blocks, down, across),
  };

  const leads: Lead[] = [];
  const toCentre: Matrix = [1, 0, (1 - small[0].width) / 2, 0, 1, (1 - small[0].height) / 2];
  for (let first = 0; first < copies.length; first += batch) {
    const own = copies.slice(first, first + batch);
    const patches = new Float32Array(own.length * blocks * CHANNELS * side * side);
    const centres = new Float32Array(own.length * blocks * 2);
    own.forEach((copy, index) =>
      copy.forEach(({ features, centre }, block) => {
        patches.set(features, (index * blocks + block) * features.length);
        centres.set(centre, (index * blocks + block) * 2);
      }),
    );
    const bests = new Float32Array(3 * own.length * nudges.length);
    const arrays = {
      patches: comm.bind('patches', patches),
      counts: comm.bind(
        'counts',
        Uint32Array.from(own, ({ length }) => length),
      ),
      centres: comm.bind('centres', centres),
      bests: comm.bind('bests', bests),
    };
    comm.launch(surveyKernel, {
      grid: [own.length],
      shape: teamShape(comm.device, across * down),
      arrays: { ...shared, ...arrays },
      uniforms: { blocks, side, nudges: nudges.length, across, down, luck: textureLuck(side) },
    });
    await comm.unbind(...Object.values(arrays));
    for (let i = 0; i < bests.length / 3; i++) {
      const map = coarse[first + Math.floor(i / nudges.length)];
      const [a, b, , c, d] = compose(nudges[i % nudges.length], map);
      leads.push({
        // A block's side is even, so its centre is half a pixel before the place it is scored at.
        map: compose([a, b, bests[3 * i + 1] - 0.5, c, d, bests[3 * i + 2] - 0.5], toCentre),
        // An enlarged copy has more blocks but no more detail, so luck gives it more.
        score: bests[3 * i] / Math.sqrt(Math.hypot(map[0], map[1])),
      });
    }
  }
  return leads;
}
