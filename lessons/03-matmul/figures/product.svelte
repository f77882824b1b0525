<script lang="ts">
  import { FigureOptions, LivePlayer } from '$lib/views';
  import { productOptions, smallOperands, STEPS_PER_SECOND } from '../opening';
  import { partialSums } from '../runs';
  import ProductFigure from './ProductFigure.svelte';

  const options = new FigureOptions(productOptions());
  const { k, seed } = $derived(options.values);
  const input = $derived(smallOperands(k, seed));
  const player = new LivePlayer({
    input: () => input,
    run: partialSums,
    last: () => k + 1,
    stepsPerSecond: STEPS_PER_SECOND,
    loop: true,
  });
</script>

<ProductFigure {options} {player} {input} sums={player.snapshot} before={player.previous} />
