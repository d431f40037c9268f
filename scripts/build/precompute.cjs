// A loader for files named *.precomputed.ts. It runs one while the web app is built and gives the bundler only the
// values that it exports, so that a page gets a few lines of a table and not all that they were worked out from.
// Unit tests and the type checker read the same file as it is.
const path = require('node:path');
const { buildSync } = require('esbuild');

/** @this {{ resourcePath: string, addDependency: (file: string) => void }} */
module.exports = function precompute() {
  const absWorkingDir = path.dirname(this.resourcePath);
  const { outputFiles, metafile } = buildSync({
    absWorkingDir,
    entryPoints: [this.resourcePath],
    bundle: true,
    format: 'cjs',
    external: ['lucide'],
    write: false,
    metafile: true,
  });
  for (const file of Object.keys(metafile.inputs)) this.addDependency(path.resolve(absWorkingDir, file));

  const built = { exports: {} };
  new Function('module', 'require', outputFiles[0]?.text ?? '')(built, require);

  const lines = Object.entries(built.exports).map(([name, value]) => {
    const json = JSON.stringify(value, (_, item) => {
      if (typeof item === 'function')
        throw new Error(`${name} holds a function, which cannot be precomputed.`);
      return item;
    });
    return `export const ${name} = ${json};`;
  });
  return lines.join('\n');
};
