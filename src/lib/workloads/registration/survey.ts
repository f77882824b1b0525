// Where to start searching. Mutual information has a narrow peak among many false ones, so islands
// placed blindly often miss it. Edges are cheap enough to compare at every shift, turn and scale.
import surveyKernel from '$kernels/registration/survey.kernel';
import type { Communicator } from '$lib/runtime';
import { teamShape } from '../host';
import { gradientsOf, strongest, type Gradients } from './edges';
import { betweenOriginals, shrink, type Level } from './pyramid';
import { compose, cornerError, invert, type Matrix } from './reference';

/** As many as fit in the work-group memory of every device. */
const MOST_EDGES = 1300;
const TURNS = { most: 7, degrees: 5 };
const SCALES = { most: 4, logarithm: 0.075 };
/** Where one image is far larger than the other, both shrink until it has this many pixels. */
const MOST_SHIFTS = 160 ** 2;
/** Leads nearer than this fraction of the image's size are the same lead. */
const SAME_PLACE = 0.08;

const within = (most: number): number[] => Array.from({ length: 2 * most + 1 }, (_, i) => i - most);

const SIMILARITIES = within(TURNS.most).flatMap((turn) =>
  within(SCALES.most).map((step): Matrix => {
    const [angle, scale] = [
      (turn * TURNS.degrees * Math.PI) / 180,
      Math.exp(step * SCALES.logarithm),
    ];
    const [cos, sin] = [scale * Math.cos(angle), scale * Math.sin(angle)];
    return [cos, -sin, 0, sin, cos, 0];
  }),
);

/** The `wanted` most promising maps between the original images, best first. */
export async function survey(
  comm: Communicator,
  fixed: Level,
  moving: Level,
  wanted: number,
  effort: number,
): Promise<Matrix[]> {
  const swapped = fixed.pixels.length > 1.5 * moving.pixels.length;
  const pair = swapped ? [moving, fixed] : [fixed, moving];
  const excess = Math.sqrt(pair[1].pixels.length / MOST_SHIFTS);
  const [small, large] = pair.map((image) =>
    gradientsOf(shrink(image, excess * pair[1].reduction)),
  );
  const leads = await slide(
    comm,
    small,
    large,
    wanted,
    Math.ceil(Math.min(1, effort) * MOST_EDGES),
  );
  return leads
    .map((lead) => betweenOriginals(lead, small, large))
    .map((lead) => (swapped ? invert(lead) : lead));
}

async function slide(
  comm: Communicator,
  small: Gradients,
  large: Gradients,
  wanted: number,
  most: number,
): Promise<Matrix[]> {
  const { width, height, field } = small;
  const [centreX, centreY] = [(width - 1) / 2, (height - 1) / 2];
  const edges = strongest(small, most).map((i) => [
    (i % width) - centreX,
    Math.floor(i / width) - centreY,
    field[2 * i],
    field[2 * i + 1],
  ]);
  if (edges.length === 0 || wanted === 0) return [];
  const margin = Math.ceil(Math.exp(SCALES.most * SCALES.logarithm) * Math.hypot(centreX, centreY));
  const { width: across, height: down } = large;
  const bests = new Float32Array(2 * SIMILARITIES.length * across);
  const arrays = {
    edges: comm.bind('edges', Float32Array.from(edges.flat())),
    field: comm.bind('field', doubled(large, margin)),
    maps: comm.bind(
      'maps',
      Float32Array.from(SIMILARITIES.flatMap(([a, b, , c, d]) => [a, c, b, d])),
    ),
    bests: comm.bind('bests', bests),
  };
  comm.launch(surveyKernel, {
    grid: [SIMILARITIES.length],
    shape: teamShape(comm.device, across),
    constants: { MOST_EDGES },
    arrays,
    uniforms: { edges: edges.length, across, down, margin },
  });
  await comm.unbind(...Object.values(arrays));

  const order = Array.from({ length: bests.length / 2 }, (_, i) => i).sort(
    (a, b) => bests[2 * b] - bests[2 * a],
  );
  const near = SAME_PLACE * Math.sqrt(width * height);
  const leads: Matrix[] = [];
  for (const i of order) {
    const [a, b, , c, d] = SIMILARITIES[Math.floor(i / across)];
    const lead = compose(
      [a, b, i % across, c, d, bests[2 * i + 1]],
      [1, 0, -centreX, 0, 1, -centreY],
    );
    if (leads.some((better) => cornerError(better, lead, width, height) < near)) continue;
    if (leads.push(lead) === wanted) break;
  }
  return leads;
}

/** Every edge as a vector at twice its angle, in a margin of zeros. */
function doubled({ width, height, field }: Gradients, margin: number): Float32Array {
  const stride = width + 2 * margin;
  const padded = new Float32Array(2 * stride * (height + 2 * margin));
  for (let i = 0; i < width * height; i++) {
    const [x, y] = [field[2 * i], field[2 * i + 1]];
    const to = 2 * ((Math.floor(i / width) + margin) * stride + (i % width) + margin);
    padded[to] = x * x - y * y;
    padded[to + 1] = 2 * x * y;
  }
  return padded;
}
