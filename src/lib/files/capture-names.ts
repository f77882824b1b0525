export interface ColumnRole {
  side?: 'input' | 'output';
  part?: 'real' | 'imaginary';
}

const SIDE = '(?:(?<input>in|input|x|tx|source)|(?<output>out|output|y|rx|d|desired))';
const PART = '(?:(?<real>re?|real|inphase)|(?<i>i)|(?<imaginary>q|im|imag|imaginary|quadrature))';
const FORMS = [`^${SIDE}${PART}?$`, `^${PART}(?:${SIDE}|\\d)?$`].map((form) => new RegExp(form));

/** What names such as `I_in`, `Output Q`, `y_re` or `Imag` say about their columns. */
export function columnRoles(names: string[]): ColumnRole[] {
  const matches = names.map((name) => {
    const letters = name.toLowerCase().replace(/[^a-z0-9]/g, '');
    return FORMS.map((form) => form.exec(letters)?.groups).find(Boolean) ?? amongWords(name);
  });
  // "I" is in-phase beside "Q", but imaginary beside "R".
  const meaningOfI = matches.some(({ imaginary }) => imaginary) ? 'real' : 'imaginary';
  return matches.map(({ input, output, real, i, imaginary }) => ({
    side: input ? 'input' : output ? 'output' : undefined,
    part: real ? 'real' : imaginary ? 'imaginary' : i ? meaningOfI : undefined,
  }));
}

/** A longer name, such as `pa_in_real`, counts only if it has a word for both side and part. */
function amongWords(name: string): Record<string, string | undefined> {
  const [side, part] = [SIDE, PART].map((pattern) =>
    wordsOf(name)
      .map((word) => new RegExp(`^${pattern}$`).exec(word)?.groups)
      .filter(Boolean),
  );
  return side.length === 1 && part.length === 1 ? { ...side[0], ...part[0] } : {};
}

function wordsOf(name: string): string[] {
  return name.split(/[^a-zA-Z]+|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase());
}

/** Whether a name such as `phase_out` is an angle, which must not be taken for Q. */
export function namesAnAngle(name: string): boolean {
  const words = wordsOf(name);
  return words.some((word) => /^(phase|angle|arg)$/.test(word)) && !/in.?phase|quad/i.test(name);
}

/** What a file name such as `pa_out.csv` or `tx.csv` says that it holds. */
export function sideInName(name: string): ColumnRole['side'] {
  const [input, output] = [/^(in|tx)$|input/, /^(out|rx)$|output/].map((pattern) =>
    wordsOf(name).some((word) => pattern.test(word)),
  );
  return input === output ? undefined : input ? 'input' : 'output';
}
