import fc from 'fast-check';

const byte = fc.oneof(fc.nat(255), fc.constantFrom(0, 1, 10, 34, 44, 127, 128, 255));
const edit = fc.record({
  at: fc.noBias(fc.nat()),
  kind: fc.constantFrom('set', 'set', 'set', 'set', 'insert', 'remove', 'cut'),
  byte,
});

/** One of the samples, with a few bytes changed, added or lost. */
export const mutated = (samples: readonly Uint8Array[]) =>
  fc
    .tuple(fc.noBias(fc.constantFrom(...samples)), fc.array(edit, { minLength: 1, maxLength: 3 }))
    .map(([sample, edits]) => {
      const bytes = [...sample];
      for (const { at, kind, byte } of edits) {
        const place = at % (bytes.length + 1);
        if (kind === 'cut') bytes.length = place;
        else bytes.splice(place, kind === 'insert' ? 0 : 1, ...(kind === 'remove' ? [] : [byte]));
      }
      return Uint8Array.from(bytes);
    });
