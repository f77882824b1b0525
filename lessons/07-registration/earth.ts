import { resolve } from '$app/paths';
import { readImage } from '$lib/files';
import type { ImagePair } from '$lib/workloads/registration';
import { shrink } from '$lib/workloads/registration/pyramid';
import { t } from './messages';

export async function earthFile(time: 'day' | 'night', signal?: AbortSignal): Promise<File> {
  const address = resolve('/samples/earth-[time].png', { time });
  const response = await fetch(address, { signal }).catch(() => undefined);
  if (!response?.ok) throw new Error(t('sampleMissing'));
  return new File([await response.blob()], `earth-${time}.png`);
}

/** Day and night, aligned, with `reduction` pixels averaged along each side of one. */
export async function earth(reduction = 1, signal?: AbortSignal): Promise<ImagePair> {
  const [fixed, moving] = await Promise.all(
    (['day', 'night'] as const).map(async (time) => {
      const image = await readImage(await earthFile(time, signal));
      const { width, height, pixels } = shrink(image, reduction);
      return { width, height, pixels };
    }),
  );
  return { fixed, moving };
}
