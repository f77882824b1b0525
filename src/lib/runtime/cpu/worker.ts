import { expose } from 'comlink';
import { holdLifeline } from '$lib/workers/lifeline';
import { createExecutor } from './executor';

holdLifeline();
expose(createExecutor());
