import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';

const SPECIFIER = /(from |import\(|import |declare module )(['"])([^'"]+)\2/g;

const pathBetween = (from, to) =>
  `./${relative(dirname(from), to)
    .replaceAll('\\', '/')
    .replace(/\.tsx?$/, '.js')}`;

/** Writes the declarations that the entries lead to, with the workspace's names turned into paths. */
export function writeTypes(root, entries, outDir) {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), (path) => ts.sys.readFile(path));
  const parsed = ts.parseJsonConfigFileContent(config, ts.sys, root);
  const options = { ...parsed.options, noEmit: false, declaration: true, emitDeclarationOnly: true };
  const program = ts.createProgram(parsed.fileNames, options);

  function declarationsOf(file) {
    let text;
    const { diagnostics } = program.emit(program.getSourceFile(file), (_, written) => (text = written));
    if (diagnostics.length > 0)
      throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
    return text.replace(/^import '.+\.css';\n/gm, '');
  }

  // Plugins add their methods to the editor's type, and nothing else may lead to them.
  const additions = parsed.fileNames.filter((file) =>
    program.getSourceFile(file).text.includes("declare module '@warpboard/editor'"),
  );
  const importsFor = (entry) => additions.map((file) => `import '${pathBetween(entry, file)}';\n`).join('');

  const files = new Set(entries);
  for (const file of files) {
    const text = ((entries.includes(file) ? importsFor(file) : '') + declarationsOf(file)).replace(
      SPECIFIER,
      (whole, lead, _, name) => {
        if (!/^(\.|@warpboard\/)/.test(name)) return whole;
        const target = ts.resolveModuleName(name, file, options, ts.sys).resolvedModule.resolvedFileName;
        files.add(target);
        return `${lead}'${pathBetween(file, target)}'`;
      },
    );
    const path = join(outDir, relative(root, file)).replace(/\.tsx?$/, '.d.ts');
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}
