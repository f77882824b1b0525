import type { PixelLayout } from '$lib/job';
import type { Meaning } from '../styles/meaning';
import type Dots from './Dots.svelte';
import type MemoryMap from './map/MemoryMap.svelte';

/** As numbers, a matrix any wider is drawn as a plain run of cells. */
export const MOST_COLUMNS = 32;

export const VIEWS = ['numbers', 'heat', 'picture'] as const;
export type View = (typeof VIEWS)[number];

/** How one variable is drawn. */
export interface VariableLook {
  /** Draws it as a matrix with this many cells in a row. */
  columns?: number | null;
  /** Draws it as a picture, whose pixels lie like this. It needs `MachineLook.map`. */
  pixels?: PixelLayout;
  /** Its colour. Without one, a cell is tinted once it has been written. */
  meaning?: Meaning;
  hidden?: boolean;
  /** Draws a buffer under the work-items, so that values flow down the page. */
  below?: boolean;
}

export interface MachineLook {
  /** By the name of a job's buffer, or else of the variable in the kernel. */
  variables?: Record<string, VariableLook>;
  /** Give `MemoryMap` to offer maps of memory, and to draw it so wherever its numbers would not all fit. */
  map?: typeof MemoryMap;
  /** Give `Dots` for a launch that may have hundreds of work-items in a group, or dozens of groups. */
  dots?: typeof Dots;
  /** A variable or part of one, such as `sum` or `id.x`, that each work-item shows under its number. */
  watch?: string;
  /** Names each group underneath and leaves the word for work-items to the legend, clear of the lines. */
  namesBelow?: boolean;
  /** Draws only the group that is running when there are more than this. By default, 64 work-items' worth. */
  mostGroups?: number;
}
