// One generation of the layered form on a tiny case, with every launch traced by the simulator.
import { jobOf } from '$lib/job';
import { traceLaunch } from '$lib/job/trace';
import { eventsAt, stepCount } from '$lib/simulator';
import { firstPopulation } from '$lib/workloads/de';
import { byNeuron, layerUniforms, selectOnHost, sumOfSquares, XOR } from '$lib/workloads/evolution';
import { PLAIN } from './plain';

export const SMALL = { size: 4, genes: 9, layers: [2, 2, 1] };
export const STAGES = ['mutate', 'layer', 'miss', 'select'] as const;

export type Stage = (typeof STAGES)[number];
export type Area = 'parents' | 'errors' | 'trials' | 'trialErrors' | 'table' | 'hidden' | 'output';
/** A cell is undefined until something has been written to it. */
export type Memory = Record<Area, (number | undefined)[]>;

export interface CellVisit {
  area: Area;
  cell: number;
  kind: 'read' | 'write';
  /** The work-item that did it, and the individual that it works for. */
  item: number;
  me: number;
  line?: number;
}

/** A write by every work-item of a launch, with the reads that led to it. */
export interface Moment {
  stage: Stage;
  pattern: number;
  /** How many launches there have been, with this one. */
  launches: number;
  accesses: CellVisit[];
  memory: Memory;
}

export function traceGeneration(seed: number): Moment[] {
  const { size, genes, layers } = SMALL;
  const first = firstPopulation(seed, size, genes);
  const blank = (length: number): undefined[] => Array.from({ length }, () => undefined);
  const memory: Memory = {
    parents: first.flat(),
    errors: first.map((genome) =>
      sumOfSquares(layers, byNeuron(layers, Float32Array.from(genome)), XOR),
    ),
    trials: blank(size * genes),
    trialErrors: blank(size),
    table: XOR.inputs.flat(),
    hidden: blank(size * layers[1]),
    output: blank(size),
  };
  const floats = (area: Area): Float32Array =>
    Float32Array.from(memory[area], (value) => value ?? 0);
  const moments: Moment[] = [];
  let launches = 0;
  const note = (stage: Stage, pattern: number, accesses: CellVisit[]): void =>
    void moments.push({ stage, pattern, launches, accesses, memory: structuredClone(memory) });

  /** The whole launch is one work-group, and one warp, so its work-items move in step. */
  function launch(
    [stage, pattern]: [keyof typeof PLAIN, number],
    areas: Record<string, Area>,
    constants: Record<string, number>,
  ): void {
    const arrays = Object.entries(areas).map(([name, area]) => [name, floats(area)]);
    const { trace } = traceLaunch(
      jobOf(PLAIN[stage], { workgroups: [1, 1, 1], constants }, Object.fromEntries(arrays)),
    );
    const itemsEach = constants.NEURONS ?? 1;
    launches++;
    let accesses: CellVisit[] = [];
    for (let step = 0; step < stepCount(trace); step++) {
      for (const { variable, cell, kind, item, value, at } of eventsAt(trace, step)) {
        const area = variable.space === 'storage' && areas[variable.name];
        if (!area || kind === 'atomic') continue;
        accesses.push({ area, cell, kind, item, me: Math.floor(item / itemsEach), line: at.line });
        if (kind === 'write') memory[area][cell] = value;
      }
      if (accesses.at(-1)?.kind !== 'write') continue;
      note(stage, pattern, accesses);
      accesses = [];
    }
  }

  note('mutate', 0, []);
  launch(['mutate', 0], { parents: 'parents', trials: 'trials' }, { SEED: seed });
  const signals: Area[] = ['table', 'hidden', 'output'];
  for (const [pattern, wanted] of XOR.targets.entries()) {
    memory.hidden.fill(undefined);
    memory.output.fill(undefined);
    for (const index of [0, 1]) {
      const { neurons, firstGene } = layerUniforms(SMALL, index, pattern);
      launch(
        ['layer', pattern],
        { trials: 'trials', inputs: signals[index], outputs: signals[index + 1] },
        { NEURONS: neurons, FIRST_GENE: firstGene, PATTERN: index === 0 ? pattern : -1 },
      );
    }
    launch(['miss', pattern], { outputs: 'output', errors: 'trialErrors' }, { TARGET: wanted });
  }

  const survivors = { population: floats('parents'), errors: floats('errors') };
  selectOnHost(survivors, { population: floats('trials'), errors: floats('trialErrors') });
  const copies = [...survivors.population.keys()].flatMap((cell): CellVisit[] => {
    const me = Math.floor(cell / genes);
    if (survivors.errors[me] !== memory.trialErrors[me]) return [];
    return [
      { area: 'trials', cell, kind: 'read', item: cell, me },
      { area: 'parents', cell, kind: 'write', item: cell, me },
    ];
  });
  const comparisons = (['trialErrors', 'errors'] as const).flatMap((area) =>
    first.map((_, me): CellVisit => ({ area, cell: me, kind: 'read', item: me, me })),
  );
  note('select', XOR.targets.length - 1, comparisons);
  [memory.parents, memory.errors] = [[...survivors.population], [...survivors.errors]];
  note('select', XOR.targets.length - 1, copies);
  return moments;
}
