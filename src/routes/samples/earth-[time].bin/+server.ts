// The width in two bytes, then a byte for each pixel, so that the lesson opens with no decoder.
import { cropOf } from '../earth';
import type { RequestHandler } from './$types';

export const prerender = true;
export { entries } from '../earth';

export const GET: RequestHandler = ({ params }) => {
  const { width, data } = cropOf(params.time);
  return new Response(new Blob([Uint8Array.of(width >> 8, width & 255), data]));
};
