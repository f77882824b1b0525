// Follows up the survey's leads by DE, on each level of a pyramid.
import { Communicator, type Device, type RunControl } from '$lib/runtime';
import { hash } from '$lib/runtime/random';
import { differentialEvolution } from '../de';
import { distinctFinds, settlers } from './islands';
import { objective, type Scene } from './objective';
import { GENES, poseGenes, poseMatrix } from './pose';
import type { Matrix } from './reference';
import { STAGES } from './stages';

/** The best candidate after one generation. */
export interface RegistrationStep {
  stage: number;
  matrix: Matrix;
  /** Mutual information times the square of the edges' agreement. It compares only within a stage. */
  score: number;
}

export interface Progress {
  /** Every generation so far. */
  trail: RegistrationStep[];
  /** Every candidate now. */
  population: Matrix[];
  /** The distinct finds of the latest stage that had several islands, best first. */
  finds: Matrix[];
}

export interface LookSettings {
  seed: number;
  effort: number;
  stride?: number;
  /** Where to start, best first. */
  leads: Matrix[];
  random: () => number;
}

const CROSSOVER = 0.9;
/** Even at the least effort, enough islands to show that a pattern repeats. */
export const FEWEST_ISLANDS = 5;

export async function* look(
  device: Device,
  control: RunControl,
  scenes: Scene[],
  { seed, effort, stride, leads, random }: LookSettings,
): AsyncGenerator<Progress> {
  const stages = STAGES.map((stage) => ({
    ...stage,
    islands: stage.islands > 1 ? Math.max(FEWEST_ISLANDS, Math.ceil(effort * stage.islands)) : 1,
  }));
  const [{ space }] = scenes;
  let finds = leads;
  let trail: RegistrationStep[] = [];

  for (const [index, stage] of stages.entries()) {
    const { island, generations, f } = stage;
    const size = stage.islands * island;
    const earlier = trail;
    const centres = finds.map((find) => poseGenes(find, space));
    const spread = stage.spread * scenes[index].moving.reduction;
    const comm = new Communicator(device, control);
    try {
      const search = differentialEvolution(comm, {
        ...(await objective(comm, scenes[index], stage, size, random)),
        ...{ size, island, generations, f, stride, genes: GENES, cr: CROSSOVER, bound: 1 },
        name: `registration ${stage.side}`,
        seed: hash(hash(seed) + index),
        initial: settlers(centres, stage, spread, space, random),
        trail: true,
        watchPopulation: true,
      });
      for await (const report of search) {
        const steps = report.champions.map((genes, generation) => ({
          stage: index,
          matrix: poseMatrix(genes, space),
          score: -report.history[generation],
        }));
        trail = [...earlier, ...steps];
        const population = Array.from({ length: size }, (_, member) =>
          poseMatrix(report.population?.subarray(member * GENES) ?? [], space),
        );
        if (report.generation === generations && stage.islands > 1)
          finds = distinctFinds(report, island, space).map(({ genes }) => poseMatrix(genes, space));
        yield { trail, population, finds };
      }
    } finally {
      comm.abandon();
    }
  }
}
