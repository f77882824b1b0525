import { t } from '../messages';
import { InputError } from '../options';
import type { Image, ImagePair } from './options';
import { varies } from './pyramid';

const MIN_SIDE = 16;

/** Refuses a pair that no search could align. */
export function checkPair({ fixed, moving }: ImagePair): void {
  checkImage(fixed, 'constantFixed');
  checkImage(moving, 'constantMoving');
}

function checkImage(
  { width, height, pixels }: Image,
  ifConstant: 'constantFixed' | 'constantMoving',
): void {
  if (Math.min(width, height) < MIN_SIDE) {
    throw new InputError(t('imageTooSmall', { width, height, min: MIN_SIDE }));
  }
  if (!varies(pixels)) throw new InputError(t(ifConstant));
}
