import { expect, test } from 'vitest';
import { scriptOf } from '../src/lib/workers/from-chunks';
import { asFunction } from './worker-chunks.js';

const addressOf = (code: string) => `data:text/javascript;base64,${btoa(asFunction(code))}`;

const counter = addressOf('var e=0;function t(){return++e}export{t as in,t as n};');
const left = addressOf(`import{in as e}from"${counter}";var t=e();export{t};`);
const right = addressOf(`import{n as e}from"${counter}";var t=e();export{t};`);
const entry = addressOf(
  `import{t as e}from"${left}";import{t}from"${right}";var n=[e,t];globalThis.report?.(n);export{n as t};`,
);

test('a chunk that has become a function exports what it did before', async () => {
  expect((await import(entry)).t).toEqual([1, 2]);
});

test('a worker’s script runs each chunk once, with state of its own', async () => {
  const reported: unknown[] = [];
  const script = scriptOf((await import(entry)).$chunk);
  new Function('globalThis', script)({ report: (value: unknown) => reported.push(value) });
  expect(reported).toEqual([[1, 2]]);
});
