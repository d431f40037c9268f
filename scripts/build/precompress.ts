import { readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';

const ENCODINGS = { br: promisify(brotliCompress), gz: promisify(gzip) };

/** Puts a compressed copy beside each script and stylesheet, so that no visit pays for it. */
export async function precompress(folder: string): Promise<void> {
  const names = (await readdir(folder, { recursive: true })).filter((name) => /\.(js|css)$/.test(name));
  await Promise.all(
    names.map(async (name) => {
      const file = path.join(folder, name);
      const content = await readFile(file);
      for (const [extension, compress] of Object.entries(ENCODINGS))
        await writeFile(`${file}.${extension}`, await compress(content));
    }),
  );
}
