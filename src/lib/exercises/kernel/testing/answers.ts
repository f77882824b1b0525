// Answers that are made from a kernel automatically, to try the grader with.

/** Each rule makes one mutant for every place where its pattern matches. */
const MUTATIONS: [RegExp, (found: string, ...groups: string[]) => string[]][] = [
  [/__syncthreads\(\);/g, () => ['']],
  [
    /\b(thread|block)Idx\.([xy])/g,
    (_, name, axis) => [
      `${name === 'block' ? 'thread' : 'block'}Idx.${axis}`,
      `${name}Idx.${axis === 'x' ? 'y' : 'x'}`,
    ],
  ],
  [/barrier\(CLK_LOCAL_MEM_FENCE\);/g, () => ['', 'barrier(CLK_GLOBAL_MEM_FENCE);']],
  [
    /get_(global|local|group)_id\(([01])\)/g,
    (_, name, axis) => [
      ...['global', 'local', 'group'].map((other) => `get_${other}_id(${axis})`),
      `get_${name}_id(${1 - +axis})`,
    ],
  ],
  [/atomic_add\(&([^,]+), (.*)\);/g, (_, cell, value) => [`${cell} += ${value};`]],
  [/workgroupBarrier\(\);/g, () => ['', 'storageBarrier();']],
  [
    /\b(id|local|group|cell)\.([xy])\b/g,
    (_, name, axis) => [
      ...['id', 'local', 'group', 'cell'].map((other) => `${other}.${axis}`),
      `${name}.${axis === 'x' ? 'y' : 'x'}`,
    ],
  ],
  [/ (<|>|<=|>=) /g, (_, sign) => [` ${sign.length === 1 ? `${sign}=` : sign[0]} `, ' != ']],
  [/(?<![\w.])(\d+)(u?)(?![\w.])/g, (_, n, suffix) => [-1, 1].map((by) => `${+n + by}${suffix}`)],
  [/arrayLength\(&\w+\)/g, (found) => [`(${found} - 1)`, `(${found} + 1)`]],
  [/ [-+] /g, (found) => [found === ' + ' ? ' - ' : ' + ']],
  [/ \+= /g, () => [' = ']],
  [/ (&&|\|\|) /g, (_, sign) => [sign === '&&' ? ' || ' : ' && ']],
  [/(?<=if \().*(?=\) \{)/g, () => ['true']],
  [/^ +[\w.[\] ]+ \+?= .*;$/gm, () => ['']],
  [
    /atomicAdd\((&[^,]+), (.*)\);/g,
    (_, cell, value) => [
      `atomicStore(${cell}, atomicLoad(${cell}) + ${value});`,
      `atomicStore(${cell}, ${value});`,
    ],
  ],
];

/** The kernel with one small slip in its entry point, by a description of the slip. */
export function mutantsOf(source: string): Map<string, string> {
  const body = source.indexOf(') {\n', source.search(/fn main|__global__|__kernel/));
  const mutants = new Map<string, string>();
  for (const [pattern, replace] of MUTATIONS)
    for (const match of source.matchAll(pattern)) {
      if (match.index < body) continue;
      const [before, after] = [
        source.slice(0, match.index),
        source.slice(match.index + match[0].length),
      ];
      for (const text of replace(match[0], ...match.slice(1)).filter((text) => text !== match[0])) {
        const lines = before.split('\n');
        const place = `line ${lines.length}:${lines.at(-1)!.length + 1}`;
        mutants.set(`${place}, “${match[0].trim()}” to “${text.trim()}”`, before + text + after);
      }
    }
  return mutants;
}

const IDS: Record<string, string> = {
  global_invocation_id: 'g * SIZE + l',
  local_invocation_id: 'l',
  workgroup_id: 'g',
  num_workgroups: 'groups',
};

/** A kernel with no barriers, rewritten so that one work-item takes the turns of a whole launch or group. */
export function serialised(source: string, size: readonly unknown[], over: 'launch' | 'group') {
  const [head, parameters] = /@compute[^]*?fn main\(([^]*?)\) \{\n/.exec(source)!;
  const ids = [...parameters.matchAll(/@builtin\((\w+)\)/g)].map(([, name]) => IDS[name]);
  const [first, end] = over === 'launch' ? ['vec3u()', 'groups'] : ['mine', '(mine + 1)'];
  return `${source.replace(head, `fn turn(${parameters.replace(/@builtin\(\w+\)/g, '')}) {\n`)}
    @compute @workgroup_size(${size}) fn main(
      @builtin(local_invocation_index) index: u32,
      @builtin(workgroup_id) mine: vec3u,
      @builtin(num_workgroups) groups: vec3u,
    ) {
      let SIZE = vec3u(${size});
      if (index == 0 && all(mine == ${first})) {
        for (var gy = ${first}.y; gy < ${end}.y; gy++) { for (var gx = ${first}.x; gx < ${end}.x; gx++) {
          for (var at = 0u; at < SIZE.x * SIZE.y; at++) {
            let g = vec3u(gx, gy, 0);
            let l = vec3u(at % SIZE.x, at / SIZE.x, 0);
            turn(${ids});
          }
        } }
      }
    }`;
}

/** The kernel's declarations and the head of its entry point, with another body. */
export function withBody(source: string, body: string): string {
  return `${source.slice(0, source.indexOf(') {\n', source.indexOf('fn main')))}) {\n${body}\n}`;
}
