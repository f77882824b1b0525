// Chooses among the search's finds by their evidence.
import {
  broadMeasure,
  evidenceAt,
  fineMeasures,
  slopeOf,
  strictEvidenceAt,
  type Measure,
} from './evidence';
import type { Scene } from './objective';
import { polish } from './polish';
import { betweenLevels, betweenOriginals } from './pyramid';
import { apply, cornerError, invert, type Matrix } from './reference';
import { pyramid } from './scenes';

/** Quite a different match may have at most this share of the evidence. */
const MOST_RIVALRY = 0.7;
/** A find this far from the best, as a share of the image's side, is another answer. */
const DISTINCT_DISTANCE = 0.1;
/** So many finds get a closer look, and the best are shaken so many times each, round by round. */
const SHORTLIST = 20;
const SHAKES = [
  { finds: 8, times: 2 },
  { finds: 2, times: 4 },
  { finds: 1, times: 8 },
];
/** Those counts suit this many pixels. A smaller image has more false peaks, and costs less to try. */
const USUAL_PIXELS = 120 ** 2;
const MOST_SHARE = 3;
/** In pixels of the level. */
const SHAKE = 4;
/** Images of more pixels a side than `above` are first shrunk to `side`, for rough maps. */
const ROUGH = { above: 160, side: 100 };
const CLIMB = { steps: 7, settled: 0.03 };

interface Find {
  /** Between the pixels of the levels. */
  map: Matrix;
  evidence: number;
}

export class Judge {
  private readonly measures: Measure[];
  /** Best first. */
  private finds: Find[] = [];

  constructor(
    private readonly scene: Scene,
    private readonly random: () => number,
    private readonly signal?: AbortSignal,
  ) {
    this.measures = [broadMeasure(scene)];
  }

  /** Between the original images. */
  get best(): Matrix {
    return betweenOriginals(this.finds[0].map, this.scene.fixed, this.scene.moving);
  }

  /** The best find's evidence, with none for fitting as well a little way off. */
  strength(): number {
    const [{ map }] = this.finds;
    return this.discount(map) * strictEvidenceAt(this.measures, map);
  }

  /** As where a pattern repeats. */
  get hasRival(): boolean {
    const [best, ...others] = this.finds;
    const { width, height } = this.scene.fixed;
    const far = DISTINCT_DISTANCE * Math.min(width, height);
    const rival = others.find(({ map }) => cornerError(map, best.map, width, height) > far);
    return (rival?.evidence ?? 0) > MOST_RIVALRY * best.evidence;
  }

  /** Takes maps between the original images. */
  async weigh(matrices: Matrix[]): Promise<void> {
    const { fixed, moving } = this.scene;
    for (const matrix of matrices)
      this.finds.push(await this.polished(betweenLevels(matrix, fixed, moving)));
    this.sort();
  }

  /** As `weigh`, for maps that may be too many pixels out for a climb. Those start on smaller images. */
  async weighRough(matrices: Matrix[]): Promise<void> {
    const { scene } = this;
    if (scene.fixed.pixels.length < ROUGH.above ** 2) return this.weigh(matrices);
    const [smaller] = await pyramid(scene, [ROUGH.side], true);
    const scout = new Judge(smaller, this.random, this.signal);
    await scout.weigh(matrices);
    const best = scout.finds.slice(0, SHORTLIST);
    await this.weigh(best.map(({ map }) => betweenOriginals(map, smaller.fixed, smaller.moving)));
  }

  /** Adds the fine measures. A weak match has many small peaks round it, so the best are shaken. */
  async lookCloser(): Promise<void> {
    this.measures.push(...fineMeasures(this.scene));
    const share = Math.min(MOST_SHARE, USUAL_PIXELS / this.scene.fixed.pixels.length);
    const maps = this.finds.slice(0, Math.ceil(share * SHORTLIST)).map(({ map }) => map);
    this.finds = [];
    for (const map of maps) this.finds.push(await this.polished(map));
    this.sort();
    for (const { finds, times } of SHAKES) {
      for (const find of this.finds.slice(0, finds)) {
        if (find.evidence < this.finds[0].evidence / 2) break;
        for (let time = 0; time < times * share; time++) {
          const other = await this.polished(this.shaken(find.map));
          if (other.evidence > find.evidence) Object.assign(find, other);
        }
      }
      this.sort();
    }
  }

  private sort(): void {
    this.finds.sort((a, b) => b.evidence - a.evidence);
  }

  private isUsual = (map: Matrix): boolean => {
    const [a, b, , c, d] = betweenOriginals(map, this.scene.fixed, this.scene.moving);
    const scales = [Math.hypot(a, c), Math.hypot(b, d)];
    return (
      scales.every((scale) => scale > 0.7 && scale < 1.42) &&
      Math.abs(Math.log(scales[0] / scales[1])) < 0.3 &&
      Math.abs(a * b + c * d) < 0.27 * scales[0] * scales[1]
    );
  };

  /** A map that smears an image finds likenesses by luck, so it has to earn more. */
  private discount(map: Matrix): number {
    return this.isUsual(map) ? 1 : 0.5;
  }

  private async polished(start: Matrix): Promise<Find> {
    this.signal?.throwIfAborted();
    const { measures, isUsual } = this;
    const isAllowed = isUsual(start) ? isUsual : undefined;
    const map = await polish(slopeOf(measures), this.scene.fixed, start, { ...CLIMB, isAllowed });
    return { map, evidence: this.discount(map) * evidenceAt(measures, map) };
  }

  /** Moves the corners a few pixels, and the middle of the overlap hardly at all. */
  private shaken(map: Matrix): Matrix {
    const { fixed, moving } = this.scene;
    const [centreX, centreY] = apply(invert(map), moving.width / 2, moving.height / 2);
    const [x, y] = [(centreX + fixed.width / 2) / 2, (centreY + fixed.height / 2) / 2];
    const most = SHAKE / (Math.hypot(fixed.width, fixed.height) / 3);
    const [a, b, c, d, across, down] = [most, most, most, most, 1, 1].map(
      (size) => size * (2 * this.random() - 1),
    );
    const change = [a, b, across - a * x - b * y, c, d, down - c * x - d * y];
    return map.map((value, i) => value + change[i]) as unknown as Matrix;
  }
}
