import { encode } from 'fast-png';
import { cropOf } from '../earth';
import type { RequestHandler } from './$types';

export const prerender = true;
export { entries } from '../earth';

export const GET: RequestHandler = ({ params }) => {
  const png = Uint8Array.from(encode({ ...cropOf(params.time), channels: 1 }));
  return new Response(png, { headers: { 'content-type': 'image/png' } });
};
