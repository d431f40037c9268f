const fs = require('node:fs');
const path = require('node:path');
const { Failure } = require('./tasks.cjs');

/** Where the installed package copies itself, in the person's folder. */
const APP_FOLDER = '.darbi';

/** Lists the files that were copied. An upgrade deletes no others. */
const COPIED = 'copied-files.json';

const SERVING = 'serving.pid';

/**
 * @param {string} root
 * @returns {string[]}
 */
const packagedFiles = (root, folder = '') =>
  fs.readdirSync(path.join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    if (entry.name === 'node_modules') return [];
    const name = path.posix.join(folder, entry.name);
    return entry.isDirectory() ? packagedFiles(root, name) : [name];
  });

/**
 * @param {string} app
 * @returns {string[]}
 */
function copiedFiles(app) {
  const list = path.join(app, COPIED);
  if (fs.existsSync(list)) return JSON.parse(fs.readFileSync(list, 'utf8'));
  if (fs.existsSync(app) && fs.readdirSync(app).some((name) => !name.startsWith(COPIED)))
    throw new Failure(`${app} holds files that Darbi did not put there. Move it, or use another folder.`);
  return [];
}

/**
 * @param {string} app
 * @param {string[]} names
 */
function recordCopied(app, names) {
  const list = path.join(app, COPIED);
  fs.writeFileSync(`${list}.partial`, JSON.stringify(names));
  fs.renameSync(`${list}.partial`, list);
}

/** @param {string} file */
const isFile = (file) => fs.existsSync(file) && fs.statSync(file).isFile();

/**
 * @param {string} original
 * @param {string} copy
 */
const isSame = (original, copy) => isFile(copy) && fs.readFileSync(original).equals(fs.readFileSync(copy));

/**
 * Also removes the folders that this leaves empty, since a file may now have one's name.
 * @param {string} file
 */
function removeFile(file) {
  if (!isFile(file)) return;
  fs.rmSync(file);
  for (let folder = path.dirname(file); fs.readdirSync(folder).length === 0; folder = path.dirname(folder))
    fs.rmdirSync(folder);
}

/**
 * The process that runs the portal from this copy, if any.
 * @param {string} app
 */
function servingProcess(app) {
  try {
    const pid = Number(fs.readFileSync(path.join(app, SERVING), 'utf8'));
    return pid > 0 && pid !== process.pid && process.kill(pid, 0) ? pid : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Holds off upgrades until this process ends.
 * @param {string} app
 */
function markServing(app) {
  if (servingProcess(app)) return;
  const file = path.join(app, SERVING);
  fs.writeFileSync(file, String(process.pid));
  process.once('exit', () => fs.rmSync(file, { force: true }));
}

/**
 * @param {string} source
 * @param {string} app
 */
function update(source, app) {
  const [earlier, wanted] = [copiedFiles(app), packagedFiles(source)];
  const stale = earlier.filter((name) => !wanted.includes(name));
  const changed = wanted.filter((name) => !isSame(path.join(source, name), path.join(app, name)));
  if (stale.length + changed.length === 0) return false;

  const pid = servingProcess(app);
  if (pid)
    throw new Failure(
      `Another release of Darbi is running here, as process ${pid}. Stop it, then try again.\n` +
        `If that process is not Darbi, delete ${path.join(app, SERVING)}.`,
    );

  fs.mkdirSync(app, { recursive: true });
  // Listed before they are written, so that the next run can finish a copy that was cut short.
  recordCopied(app, [...wanted, ...stale]);
  fs.writeFileSync(path.join(app, '.gitignore'), '*\n');
  for (const name of stale) removeFile(path.join(app, name));
  for (const name of changed) {
    fs.mkdirSync(path.dirname(path.join(app, name)), { recursive: true });
    fs.writeFileSync(path.join(app, name), fs.readFileSync(path.join(source, name)));
  }
  recordCopied(app, wanted);
  return true;
}

/**
 * Makes `app` hold the package's files, and none that only an earlier release had. Says whether anything changed.
 * @param {string} source
 * @param {string} app
 */
function copyOut(source, app) {
  try {
    return update(source, app);
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw new Failure(`Darbi could not copy itself to ${app}: ${/** @type {Error} */ (error).message}`);
  }
}

module.exports = { APP_FOLDER, copyOut, markServing };
