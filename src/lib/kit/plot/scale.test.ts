import { expect, test } from 'vitest';
import { scaleFor } from './scale';
import type { Axis } from './types';

test.each<[Omit<Axis, 'label'>, number[], number[]]>([
  [{}, [0.02, 0.29], [0, 0.1, 0.2, 0.3]],
  [{ min: 0, max: 35 }, [-9, 99], [0, 10, 20, 30]],
  [{ span: [-2, 2] }, [1, NaN, Infinity], [-2, -1, 0, 1, 2]],
  [{}, [0], [-1, -0.5, 0, 0.5, 1]],
  [{ log: true }, [0, 0.001, 3], [0.001, 0.01, 0.1, 1]],
  [{ log: true }, [1e-9, 10], [1e-8, 1e-6, 1e-4, 0.01, 1]],
  [{ log: true }, [2, 60], [2, 5, 10, 20, 50]],
  [{ log: true }, [], [1, 2, 5, 10]],
  [{ log: true, min: 100, max: 2500 }, [128, 2048], [100, 200, 500, 1000, 2000]],
])('an axis %j of %j has the ticks %j', (axis, values, ticks) => {
  const scale = scaleFor({ label: '', ...axis }, values, 5);
  expect(scale.ticks.map((tick) => tick + 0)).toEqual(ticks);
  expect([scale.share(scale.min), scale.share(scale.max)]).toEqual([0, 1]);
});
