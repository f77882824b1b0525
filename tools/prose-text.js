// Takes a lesson's text out of its script. A page that is opened by its address has that text in its
// HTML already, and Svelte only attaches to it, so the text is fetched only for a link within the site.
import { parseAst } from 'vite';

/** @typedef {import('vite').ESTree.Node} Node */

const PAGE = /\/lessons\/\d[^/]*\/(deeper\/[^/]+\/)?[a-z]{2}\.md$/;
const TEXT_ENDING = '.text.js';

/**
 * The arguments, if this is a call of that function of Svelte's.
 * @type {(node: Node | null | undefined, name: string) => Node[] | undefined}
 */
const argumentsOf = (node, name) =>
  node?.type === 'CallExpression' &&
  node.callee.type === 'MemberExpression' &&
  'name' in node.callee.property &&
  node.callee.property.name === name
    ? node.arguments
    : undefined;

/** @type {(statements: Node[]) => import('vite').ESTree.VariableDeclarator[]} */
const variablesIn = (statements) =>
  statements.flatMap((node) => (node.type === 'VariableDeclaration' ? node.declarations : []));

/**
 * Splits a compiled page. Only what is always on show moves: its outermost markup and equations.
 * @param {string} code
 * @param {string} textFile
 */
export function splitProse(code, textFile) {
  const { body } = parseAst(code);
  const component = body.find((node) => node.type === 'ExportDefaultDeclaration')?.declaration;
  const statements = (component?.type === 'FunctionDeclaration' && component.body?.body) || [];
  /** @type {(node: Node) => string} */
  const textOf = ({ start, end }) => code.slice(start, end);
  const called = variablesIn(statements).map(({ init }) => init && textOf(init));
  const template = variablesIn(body).find(
    ({ id, init }) => argumentsOf(init, 'from_html') && called.includes(`${textOf(id)}()`),
  )?.init;
  if (!template)
    throw new Error('Svelte no longer compiles a page as tools/prose-text.js expects.');

  const [markup, ...flags] = (argumentsOf(template, 'from_html') ?? []).map(textOf);
  const equations = statements.flatMap((node) => {
    const [, getter] =
      argumentsOf('expression' in node ? Object(node.expression) : null, 'html') ?? [];
    const isFixed = getter?.type === 'ArrowFunctionExpression' && getter.body.type === 'Literal';
    return isFixed ? [getter.body] : [];
  });
  /** @type {[Node, string][]} */
  const edits = [[template, `() => $.from_html(${["proseText[0] ?? ''", ...flags]})()`]];
  // Svelte would take an empty string to mean that the HTML has no equation here.
  equations.forEach((node, index) => edits.push([node, `proseText[${index + 1}] ?? ' '`]));
  let script = code;
  for (const [{ start, end }, text] of edits.sort(([a], [b]) => b.start - a.start))
    script = script.slice(0, start) + text + script.slice(end);
  return {
    script: `${script}
let proseText = [];
export async function loadText() {
  proseText = (await import(${JSON.stringify(textFile)})).default;
}`,
    text: `export default [${[markup, ...equations.map(textOf)]}];`,
  };
}

/** @returns {import('vite').Plugin} */
export function proseText() {
  /** @type {Map<string, string>} */
  const texts = new Map();
  const filter = { id: /\.md\.text\.js$/ };
  return {
    name: 'prose-text',
    apply: 'build',
    enforce: 'post',
    applyToEnvironment: ({ config }) => config.consumer === 'client',
    transform: {
      filter: { id: PAGE },
      handler(code, id) {
        const { script, text } = splitProse(code, id + TEXT_ENDING);
        texts.set(id + TEXT_ENDING, text);
        return { code: script, map: null };
      },
    },
    resolveId: { filter, handler: (id) => id },
    load: { filter, handler: (id) => texts.get(id) },
  };
}
