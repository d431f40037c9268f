// Chrome compiles a function when it is first called, on the thread that answers touches, and each module of a bundle is
// a function. With this hint it compiles the whole file on another thread while it downloads. Other browsers ignore it.
const { readFile, writeFile } = require('node:fs/promises');
const path = require('node:path');

const HINT = '//# allFunctionsCalledOnLoad\n';

/**
 * Marks only the scripts of every page, which run at once.
 * @param {{ distDir: string }} build
 */
module.exports = async function compileEarly({ distDir }) {
  /** @type {{ pages: Record<string, string[]> }} */
  const { pages } = JSON.parse(await readFile(path.join(distDir, 'build-manifest.json'), 'utf8'));
  for (const name of pages['/_app'] ?? []) {
    if (!name.endsWith('.js')) continue;
    const file = path.join(distDir, name);
    const code = await readFile(file, 'utf8');
    if (!code.startsWith(HINT)) await writeFile(file, HINT + code);
  }
};
