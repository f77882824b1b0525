// The workloads as a careful programmer would write them in plain JavaScript: typed arrays, no
// allocation in the loops. They are both the yardstick and the check on our results.

export function naiveProduct({ m, n, k, a, b }) {
  const c = new Float32Array(m * n);
  for (let row = 0; row < m; row++) {
    for (let col = 0; col < n; col++) {
      let sum = 0;
      for (let i = 0; i < k; i++) sum += a[row * k + i] * b[i * n + col];
      c[row * n + col] = sum;
    }
  }
  return c;
}

/** One pass of LMS, then the final weights over every sample. Complex arrays are re, im, re, im. */
export function lms(x, y, { orders, delays: [first, last], mu }) {
  const samples = x.length / 2;
  const width = last + samples - first;
  const basis = new Float64Array(2 * orders * width);
  for (let n = 0; n < samples; n++) {
    const magnitude = Math.sqrt(x[2 * n] ** 2 + x[2 * n + 1] ** 2);
    for (let k = 0, power = 1; k < orders; k++, power *= magnitude) {
      basis[2 * (k * width + last + n)] = x[2 * n] * power;
      basis[2 * (k * width + last + n) + 1] = x[2 * n + 1] * power;
    }
  }
  const delays = last - first + 1;
  const taps = Int32Array.from(
    { length: orders * delays },
    (_, j) => 2 * (Math.floor(j / delays) * width + last - first - (j % delays)),
  );
  const weights = new Float64Array(2 * taps.length);
  sweep(basis, taps, y, weights, mu);
  const power = y.reduce((sum, part) => sum + part * part, 0);
  return { weights, nmseDb: 10 * Math.log10(sweep(basis, taps, y, weights, 0) / power) };
}

function sweep(basis, taps, y, w, mu) {
  let squares = 0;
  for (let n = 0; n < y.length; n += 2) {
    let re = y[n];
    let im = y[n + 1];
    for (let j = 0; j < taps.length; j++) {
      const ur = basis[taps[j] + n];
      const ui = basis[taps[j] + n + 1];
      re -= ur * w[2 * j] - ui * w[2 * j + 1];
      im -= ur * w[2 * j + 1] + ui * w[2 * j];
    }
    squares += re * re + im * im;
    if (mu === 0) continue;
    re *= mu;
    im *= mu;
    for (let j = 0; j < taps.length; j++) {
      const ur = basis[taps[j] + n];
      const ui = basis[taps[j] + n + 1];
      w[2 * j] += ur * re + ui * im;
      w[2 * j + 1] += ur * im - ui * re;
    }
  }
  return squares;
}

/** Mutual information over the overlap of two square images of bytes, in 256 bins. */
export function information(fixed, moving, side, [a, b, tx, c, d, ty], counts) {
  counts.fill(0);
  for (let y = 0; y < side; y++) {
    const startX = b * y + tx + 0.5;
    const startY = d * y + ty + 0.5;
    for (let x = 0; x < side; x++) {
      const u = a * x + startX;
      const v = c * x + startY;
      if (u < 0 || v < 0 || u >= side || v >= side) continue;
      counts[(fixed[y * side + x] << 8) + moving[(v | 0) * side + (u | 0)]]++;
    }
  }
  const margins = new Uint32Array(512);
  let [total, terms] = [0, 0];
  for (let cell = 0; cell < counts.length; cell++) {
    const count = counts[cell];
    if (count === 0) continue;
    margins[cell >> 8] += count;
    margins[256 + (cell & 255)] += count;
    total += count;
    terms += count * Math.log(count);
  }
  for (const count of margins) if (count > 0) terms -= count * Math.log(count);
  return { mi: terms / total + Math.log(total), overlap: total / side ** 2 };
}

const XOR = [0.95, -0.95, 0.95, -0.95, 0.95, 0.95, 0.95, 0.95, -0.95, -0.95, -0.95, -0.95];

/** A network's sum of squares on XOR. Each layer is weights[neuron][input], then the biases. */
export function xorError(layers, weights, signal, next) {
  let error = 0;
  for (let pattern = 0; pattern < XOR.length; pattern += 3) {
    signal[0] = XOR[pattern];
    signal[1] = XOR[pattern + 1];
    for (let layer = 1, at = 0; layer < layers.length; layer++) {
      const fanIn = layers[layer - 1];
      const neurons = layers[layer];
      for (let n = 0; n < neurons; n++) {
        let sum = weights[at + neurons * fanIn + n];
        for (let i = 0; i < fanIn; i++) sum += weights[at + n * fanIn + i] * signal[i];
        next[n] = Math.tanh(sum);
      }
      at += neurons * (fanIn + 1);
      const last = signal;
      signal = next;
      next = last;
    }
    error += (signal[0] - XOR[pattern + 2]) ** 2;
  }
  return error;
}
