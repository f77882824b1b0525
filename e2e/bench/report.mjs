export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export const figure = (value) =>
  Number(value.toPrecision(3)).toLocaleString('en', { maximumSignificantDigits: 3 });

/** The median, then the least and the greatest. */
export function spread(values, unit) {
  return `${figure(median(values))} ${unit} (${figure(Math.min(...values))}–${figure(Math.max(...values))})`;
}

/** A row that sets our times against another's. `least` is the ratio that we aim for. */
export function against(work, ours, name, theirs, least, show = (times) => spread(times, 'ms')) {
  const ratio = median(theirs) / median(ours);
  return {
    work,
    ours: show(ours),
    against: `${name}: ${show(theirs)}`,
    ratio: `${figure(ratio)}×`,
    aim: `${figure(least)}×`,
    met: ratio >= least,
  };
}

/** A row whose aim is to stay under a limit. */
export function under(work, values, limit, unit, note = '') {
  const ours = values.length > 1 ? spread(values, unit) : `${figure(values[0])} ${unit}`;
  return {
    work,
    ours,
    against: note,
    ratio: '',
    aim: `${figure(limit)} ${unit}`,
    met: median(values) <= limit,
  };
}

export const HEADER =
  '| Work | Kernelscope | Against | Ratio | Aim | Met |\n| --- | --- | --- | --- | --- | --- |';

export function line({ work, ours, against, ratio, aim, met }) {
  return `| ${[work, ours, against, ratio, aim, met ? 'yes' : 'NO'].join(' | ')} |`;
}
