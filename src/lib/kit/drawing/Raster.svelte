<!-- A picture computed pixel by pixel. It is redrawn when anything that `paint` reads changes. -->
<script lang="ts">
  import { blankContext } from './canvas';
  import { drawnWhileNear } from './while-near.svelte';

  interface Props {
    width: number;
    height: number;
    /** What it shows, for readers who cannot see it. */
    label: string;
    /** Fills red, green and blue of row-major RGBA pixels, which start opaque white. */
    paint: (pixels: Uint8ClampedArray) => void;
    /** Shows pixels as squares instead of smoothing them. */
    crisp?: boolean;
  }

  let { width, height, label, paint, crisp = false }: Props = $props();

  function draw(canvas: HTMLCanvasElement): void {
    const image = new ImageData(width, height);
    paint(image.data.fill(255));
    blankContext(canvas, width, height)?.putImageData(image, 0, 0);
  }
</script>

<div role="img" aria-label={label}>
  <canvas class={{ crisp }} style:aspect-ratio="{width} / {height}" {@attach drawnWhileNear(draw)}
  ></canvas>
</div>

<style>
  canvas {
    display: block;
    width: 100%;
    border-radius: var(--radius);
  }
  .crisp {
    image-rendering: pixelated;
  }
</style>
