// A step of the package's build that turns function declarations into arrows, which are shorter.
import { parseSync, Visitor, type ESTree, type Plugin } from 'vite';

/**
 * An arrow is not hoisted, so it moves above the first statement that names any function of its
 * block. The outermost go first, so that no edit lies inside another.
 */
export function withArrows(code: string): string {
  const { program } = parseSync('module.js', code);
  const textOf = ({ start, end }: ESTree.Span): string => code.slice(start, end);
  const canBeArrow = (node: ESTree.Node): node is ESTree.Function =>
    node.type === 'FunctionDeclaration' &&
    !node.generator &&
    !/\b(this|arguments|new\.target)\b/.test(textOf(node));

  function arrowFor(node: ESTree.Function): string {
    const head = `${node.async ? 'async ' : ''}(${node.params.map(textOf).join(', ')})`;
    return `const ${node.id!.name} = ${head} => ${textOf(node.body!)};`;
  }

  let edited = '';
  let copiedUpTo = 0;
  function convert({ body }: { body: ESTree.Node[] }): void {
    if (!body.some(canBeArrow) || body[0]!.start < copiedUpTo) return;
    const names = body.flatMap((node) =>
      node.type === 'FunctionDeclaration' ? node.id!.name : [],
    );
    const mayCallOne = (node: ESTree.Node): boolean =>
      !canBeArrow(node) &&
      node.type !== 'ImportDeclaration' &&
      textOf(node)
        .split(/[^\w$]+/)
        .some((word) => names.includes(word));
    const firstUse = body.find(mayCallOne)?.start ?? Infinity;
    const isEarly = (node: ESTree.Node): boolean => node.start < firstUse || canBeArrow(node);
    edited += code.slice(copiedUpTo, body[0]!.start);
    edited += [...body.filter(isEarly), ...body.filter((node) => !isEarly(node))]
      .map((node) => (canBeArrow(node) ? arrowFor(node) : textOf(node)))
      .join('\n');
    copiedUpTo = body.at(-1)!.end;
  }

  new Visitor({ Program: convert, BlockStatement: convert }).visit(program);
  return copiedUpTo === 0 ? code : withArrows(edited + code.slice(copiedUpTo));
}

export const arrowFunctions: Plugin = { name: 'arrow-functions', renderChunk: withArrows };
