// Where each member name of the source is used, to tell which are ours alone.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => pattern.test(file))
    .map((file) => join(folder, file));

const sourceFiles = filesIn('src', /\.tsx?$/);
const { options } = ts.convertCompilerOptionsFromJson(
  JSON.parse(readFileSync('tsconfig.json', 'utf8')).compilerOptions,
  '.',
);
const program = ts.createProgram(sourceFiles, options);
const checker = program.getTypeChecker();

function nodesOf(files) {
  const found = [];
  function gather(node) {
    found.push(node);
    node.forEachChild(gather);
  }
  files.forEach(gather);
  return found;
}

const isInSource = (node) => !node.getSourceFile().fileName.includes('node_modules');
const isOurs = (symbol) => Boolean(symbol?.declarations?.every(isInSource));
const alternatives = (type) => (type.isUnion() ? type.types : [type]);
const wordsIn = (texts) => new Set(texts.join(' ').match(/[\w$]+/g));

const isWritten = (node) => node.parent?.name === node && ts.isObjectLiteralElement(node.parent);
const isDeclared = ({ parent }) => ts.isTypeElement(parent) || ts.isClassElement(parent);

const nodes = nodesOf(program.getSourceFiles().filter(isInSource));
const platformMembers = wordsIn(
  nodesOf(
    program.getSourceFiles().filter(({ fileName }) => /lib\.dom|types\/react\//.test(fileName)),
  )
    .filter((node) => ts.isPropertySignature(node) && ts.isIdentifier(node.name))
    .map(({ name }) => name.text),
);

/** Whether this use of a name means someone else's member, or a key that is data. */
function isForeignUse(node) {
  const { parent, text } = node;
  if (ts.isPropertyAccessExpression(parent) && parent.name === node) {
    return !isOurs(checker.getSymbolAtLocation(node));
  }
  if (ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node) {
    if (parent.dotDotDotToken || !ts.isObjectBindingPattern(parent.parent)) return false;
    return !isOurs(checker.getTypeAtLocation(parent.parent).getProperty(text));
  }
  if (!isWritten(node)) return false;
  const wanted = checker.getContextualType(parent.parent);
  // An object with no declared type may yet be spread into an element or a call.
  if (!wanted) return platformMembers.has(text);
  return alternatives(wanted).some((type) => {
    const member = type.getProperty(text);
    return member ? !isOurs(member) : Boolean(type.getStringIndexType());
  });
}

/** The members of an object of ours that is spread into, or passed as, someone else's. */
function membersHandedOver(node) {
  const isSpread = ts.isSpreadAssignment(node) || ts.isJsxSpreadAttribute(node);
  const isArgument = node.parent?.arguments?.includes(node);
  const wanted =
    (isSpread || isArgument) && checker.getContextualType(isSpread ? node.parent : node);
  if (!wanted) return [];
  const isTheirs = (name) =>
    alternatives(wanted).some((type) => type.getProperty(name) && !isOurs(type.getProperty(name)));
  return alternatives(checker.getTypeAtLocation(isSpread ? node.expression : node))
    .flatMap((type) => type.getProperties().filter(isOurs))
    .map(({ name }) => name)
    .filter(isTheirs);
}

const identifiers = nodes.filter(ts.isIdentifier);
export const foreign = new Set([
  ...identifiers.filter(isForeignUse).map(({ text }) => text),
  ...nodes.flatMap(membersHandedOver),
]);
const members = identifiers.filter(
  (node) => isWritten(node) || (node.parent.name === node && isDeclared(node)),
);

// The legend of a pixel picture is keyed by letters, and holds nothing else.
const outsideArt = members.filter((node) => !node.getSourceFile().fileName.includes('/art/'));
export const taken = wordsIn(outsideArt.map(({ text }) => text));

/** What a module that is loaded on demand exports is read as a member. */
export const exported = nodes
  .filter((node) => node.expression?.kind === ts.SyntaxKind.ImportKeyword)
  .flatMap((call) => checker.getExportsOfModule(checker.getSymbolAtLocation(call.arguments[0])))
  .map(({ name }) => name);

export const declared = wordsIn([...members.map(({ text }) => text), ...exported]);

const strings = nodes
  .filter((node) => ts.isStringLiteralLike(node) && !ts.isLiteralTypeNode(node.parent))
  .map(({ text }) => text);
export const spelt = new Set([...strings, ...strings.join().match(/(?<=\{)\w+(?=\})/g)]);

const manual = ['README.md', ...filesIn('docs', /(?<!architecture)\.md$/)]
  .flatMap((page) => readFileSync(page, 'utf8').match(/`[^`\n]+`/g) ?? [])
  // A label's default is a sentence.
  .filter((code) => !/^`[A-Z].* .*`$/.test(code));
const stored = filesIn('tests/fixtures', /\.json$/).map((file) => readFileSync(file, 'utf8'));
export const published = wordsIn([...manual, ...stored]);
