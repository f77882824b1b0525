// Moves each message that is named outright, as in `t('retry')`, to the code that shows it, so that
// a page loads no text for code that it does not load. A catalogue keeps what a computed key may need.
import { dirname, relative } from 'node:path';
import { parseAst, Visitor } from 'vite';
import { messagesIn, slotOf, unitKeys } from './message-slots.js';
import { ROOT } from './shell.js';
import { languages, slashed } from './translations.js';

/** @typedef {import('vite').ESTree.Node} Node */
/** @typedef {Node & { value: string }} Text */
/** @typedef {{ slot: string, keys: string[], movable: Set<string>, plain: Set<string> }} Catalogue */

const FILL = '__fillMessage';
const WORD = /^[\w-]*$/;
/** A template with this much fixed text may be making a key even far from any catalogue. */
const TELLING_LENGTH = 3;

/** @type {(node: Node) => node is Text} */
const isText = (node) => node.type === 'Literal' && typeof node.value === 'string';

/** @type {(node: Node) => Node[]} */
const outcomesOf = (node) =>
  node.type === 'ConditionalExpression'
    ? [...outcomesOf(node.consequent), ...outcomesOf(node.alternate)]
    : [node];

/**
 * Rewrites one module. It also gives whatever in the rest of its code could become a key.
 * @param {string} code
 * @param {import('vite').ESTree.Program} program
 * @param {Map<string, Catalogue>} catalogues By the name that the module gives each one's `t`.
 */
export function inlineMessages(code, program, catalogues) {
  /** @type {Map<Node, string>} */
  const edits = new Map();
  /** @type {{ moved: string[], words: string[], patterns: RegExp[] }} */
  const found = { moved: [], words: [], patterns: [] };
  /** @type {Set<Node>} */
  const keyArguments = new Set();
  new Visitor({
    CallExpression({ callee, arguments: [first, values] }) {
      const catalogue = callee.type === 'Identifier' && catalogues.get(callee.name);
      if (!catalogue || !first) return;
      const keys = outcomesOf(first);
      for (const key of keys) keyArguments.add(key);
      if (!keys.every(isText) || !keys.every(({ value }) => catalogue.movable.has(value))) return;
      const isPlain = !values && keys.every(({ value }) => catalogue.plain.has(value));
      edits.set(callee, isPlain ? '' : `/* @__PURE__ */ ${FILL}`);
      for (const key of keys) {
        const slot = `${catalogue.slot}_${catalogue.keys.indexOf(key.value)}`;
        // Unlike a string, a call is nothing that the minifier would try to work out.
        edits.set(key, `/* @__PURE__ */ __MESSAGE_${slot}__()`);
        found.moved.push(slot);
      }
    },
    Literal(node) {
      if (isText(node) && !edits.has(node)) found.words.push(node.value);
    },
    Property({ key }) {
      if (key.type === 'Identifier') found.words.push(key.name);
    },
    TemplateLiteral(node) {
      const { quasis, expressions } = node;
      const fixed = quasis.map(({ value }) => value.raw);
      if (!fixed.every((text) => WORD.test(text))) return;
      const { length } = fixed.join('');
      if (length < (catalogues.size > 0 ? 1 : TELLING_LENGTH) && !keyArguments.has(node)) return;
      const gaps = expressions.map(outcomesOf).map((each) => {
        const isKnown = each.every((node) => isText(node) && WORD.test(node.value));
        return isKnown
          ? `(${each.map((node) => /** @type {Text} */ (node).value).join('|')})`
          : '.*';
      });
      found.patterns.push(RegExp(`^${fixed.map((text, at) => text + (gaps[at] ?? '')).join('')}$`));
    },
  }).visit(program);

  let result = code;
  for (const [{ start, end }, text] of [...edits].sort(([a], [b]) => b.start - a.start))
    result = result.slice(0, start) + text + result.slice(end);
  if (result.includes(FILL))
    result += `\nimport { fillMessage as ${FILL} } from '$lib/text/catalogue';`;
  return { code: result, ...found };
}

/** @type {(folder: string) => Catalogue} */
function catalogueIn(folder) {
  const all = languages().map((code) => messagesIn(folder, code));
  const keys = Object.keys(all[0]);
  // A unit is also looked up in English, while an answer is marked.
  const units = unitKeys(folder);
  return {
    slot: slotOf(folder),
    keys,
    movable: new Set(keys.filter((key) => !units.includes(key))),
    plain: new Set(keys.filter((key) => all.every((each) => typeof each[key] === 'string'))),
  };
}

/** @returns {import('vite').Plugin} */
export function inlinedMessages() {
  /** @type {Map<string, Catalogue & { patterns: RegExp[] }>} */
  const catalogues = new Map();
  const [moved, words] = [new Set(), new Set()];
  /** @type {RegExp[]} */
  const patterns = [];
  return {
    name: 'inline-messages',
    apply: 'build',
    enforce: 'post',
    applyToEnvironment: ({ config }) => config.consumer === 'client',
    transform: {
      filter: { id: { include: /\.(ts|svelte|md)(\?shares-chunks)?$/, exclude: /node_modules/ } },
      async handler(code, id) {
        const program = parseAst(code);
        const own = new Map();
        for (const node of program.body) {
          if (node.type !== 'ImportDeclaration' || !node.source.value.endsWith('/messages'))
            continue;
          const file = await this.resolve(node.source.value, id);
          const folder = slashed(relative(ROOT, dirname(file?.id ?? '')));
          if (!catalogues.has(folder))
            catalogues.set(folder, { ...catalogueIn(folder), patterns: [] });
          for (const each of node.specifiers)
            if ('imported' in each && 'name' in each.imported && each.imported.name === 't')
              own.set(each.local.name, catalogues.get(folder));
        }
        const result = inlineMessages(code, program, own);
        for (const slot of result.moved) moved.add(slot);
        for (const word of result.words) words.add(word);
        for (const list of own.size ? [...own.values()].map((each) => each.patterns) : [patterns])
          list.push(...result.patterns);
        return result.moved.length > 0 ? { code: result.code, map: null } : undefined;
      },
    },
    // Only now is it known which keys no module could compute. The slot lists them, as bits.
    renderChunk(code) {
      for (const { slot, keys, patterns: near } of catalogues.values()) {
        if (!code.includes(`__MESSAGES_${slot}__`)) continue;
        const computed = [...near, ...patterns];
        const left = keys.map(
          (key, index) =>
            moved.has(`${slot}_${index}`) &&
            !words.has(key) &&
            !computed.some((pattern) => pattern.test(key)),
        );
        code = code.replace(
          `__MESSAGES_${slot}__`,
          `__MESSAGES_${slot}_${left.map(Number).join('')}__`,
        );
      }
      return { code, map: null };
    },
  };
}
