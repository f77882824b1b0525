import { expose } from 'comlink';
import { holdLifeline } from '$lib/workers/lifeline';
import { leastSquares } from './least-squares';

holdLifeline();
expose(leastSquares);
