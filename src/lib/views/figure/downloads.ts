import type { ResultRows } from '$lib/files/results';

/** What a figure knows about the frame on show. */
export interface FrameRecord {
  title: string;
  caption: string;
  link?: string;
  provenance?: string;
  options: Record<string, unknown>;
  rows: ResultRows;
}

export async function asCsv({ rows }: FrameRecord): Promise<Blob> {
  const { toCsv } = await import('$lib/files/results');
  // Without the byte-order mark, Excel misreads μ and every accent.
  return new Blob(['\ufeff', toCsv(rows)], { type: 'text/csv' });
}

export function asJson(record: FrameRecord): Blob {
  return new Blob([JSON.stringify(record, null, 2)], { type: 'application/json' });
}

/** The figure's title, drawing and caption, without its controls. */
export async function asPng(figure: HTMLElement): Promise<Blob> {
  const { domToBlob } = await import('modern-screenshot');
  const top = figure.getBoundingClientRect().top;
  const bottom = (figure.querySelector('.caption') ?? figure).getBoundingClientRect().bottom;
  return domToBlob(figure, {
    scale: 2,
    height: Math.ceil(bottom - top) + 12,
    backgroundColor: getComputedStyle(figure).backgroundColor,
    style: { borderColor: 'transparent', margin: '0' },
    filter: (node) => !(node instanceof Element && node.matches('[data-controls], [popover]')),
  });
}
