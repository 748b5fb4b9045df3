import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));
/** The packages that speak to the person at the board. */
const FOLDERS = [
  'packages/editor/src/gate',
  'packages/formats/src',
  'packages/plugins/src',
  'packages/react/src',
  'apps/whiteboard/src',
];
const SOURCE = /(?<!\.test|\.d)\.tsx?$/;
/** A capitalised word or a gap first, then words or nothing. */
const PHRASE = /^([A-Z][a-z’']+(-[a-z]{2,})?(,? .*|[.…])?|A .*|“?\{\}”?:? .*[a-z]{2}.*)$/s;
const NOT_FOR_PEOPLE = /testing\/|fonts\/|export\/(svg|pdf)\/|faces\/mesher|faces\/detector/;

function isCode({ parent }) {
  if (ts.isBinaryExpression(parent)) return /^[!=]==|^in$/.test(parent.operatorToken.getText());
  if (ts.isCallExpression(parent))
    return /^console\.|\.(includes|has|get|getModifierState)$/.test(parent.expression.getText());
  return ts.isLiteralTypeNode(parent) || ts.isImportDeclaration(parent) || ts.isCaseClause(parent);
}

function textOf(node) {
  if (ts.isStringLiteralLike(node)) return isCode(node) ? '' : node.text;
  if (ts.isIdentifier(node) && node.parent.name === node && ts.isPropertyAssignment(node.parent))
    return node.text;
  if (ts.isJsxText(node)) return node.text.trim();
  if (!ts.isTemplateExpression(node) || isCode(node)) return '';
  return [node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text).join('{}');
}

/** Every English phrase in the source, with `{}` for each gap. */
export function findPhrases() {
  const phrases = new Set();
  const visit = (node) => {
    if (PHRASE.test(textOf(node))) phrases.add(textOf(node));
    ts.forEachChild(node, visit);
  };
  for (const folder of FOLDERS.map((name) => join(ROOT, name))) {
    const names = readdirSync(folder, { recursive: true }).filter(
      (name) => SOURCE.test(name) && !NOT_FOR_PEOPLE.test(name),
    );
    for (const name of names)
      visit(
        ts.createSourceFile(name, readFileSync(join(folder, name), 'utf8'), ts.ScriptTarget.Latest, true),
      );
  }
  return [...phrases];
}
