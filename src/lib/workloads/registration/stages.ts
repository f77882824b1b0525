/** One level of the pyramid, and the search that runs on it. */
export interface Stage {
  /** The images are shrunk to about this many pixels a side. */
  side: number;
  /** How many points of the fixed image, and how many of its edges, score a candidate. */
  points: number;
  edges: number;
  /** The most bins. A small image gets fewer, or its histogram would fit anything. */
  bins: number;
  /** Only changes within about this many pixels are compared. */
  detail: number;
  /** 1 if the information is multiplied by the overlap, and 0 if it stands alone. */
  overlapShare: number;
  islands: number;
  /** The individuals on each island. */
  island: number;
  generations: number;
  f: number;
  /** How far from the last stage's finds the islands start, in this level's pixels. */
  spread: number;
}

/** An island follows up each lead, the best finds compete at more detail, and one is refined. */
// prettier-ignore
export const STAGES: readonly Stage[] = [
  { side: 72,  points: 1200, edges: 2200,  bins: 6,  detail: 6,  overlapShare: 1, islands: 16, island: 10, generations: 24,  f: 0.6,  spread: 2.5 },
  { side: 144, points: 2500, edges: 6000,  bins: 8,  detail: 6,  overlapShare: 1, islands: 6,  island: 14, generations: 48,  f: 0.55, spread: 3 },
  { side: 384, points: 8000, edges: 16000, bins: 20, detail: 10, overlapShare: 0, islands: 1,  island: 22, generations: 110, f: 0.55, spread: 4 },
];

export interface SurveyPlan {
  /** The smaller image is shrunk to about this many pixels a side, and cut into blocks. */
  side: number;
  /** A block's side, which is even. */
  block: number;
  /** The blocks are matched at so many turns and so many scales. */
  turns: number;
  scales: number;
  /** The maps that they vote on are at most this far apart in turn, scale and strain. */
  step: number;
  /** Leads fewer pixels apart are the same lead. */
  apart: number;
}

// prettier-ignore
export const FIRST_SURVEY: SurveyPlan =  { side: 56, block: 8,  turns: 7, scales: 3, step: 0.08, apart: 8 };
/** For where the first look's match is weak. */
// prettier-ignore
export const SECOND_SURVEY: SurveyPlan = { side: 96, block: 10, turns: 9, scales: 4, step: 0.06, apart: 3 };
