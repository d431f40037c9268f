import { tmpdir } from 'node:os';
import { MAX_BYTES } from '../../shared/limits';

const MAX_FILES = 50;
const filesSeen = new WeakMap<object, number>();

/** Options for formidable, which writes each file of a request to the temporary folder as it arrives. */
export const MULTIPART = {
  // It would otherwise use the one that it saw as it loaded, before `main.ts` chose ours.
  uploadDir: tmpdir(),
  maxFileSize: MAX_BYTES.request,
  maxFields: 100,
  maxFieldsSize: 1024 * 1024,
  /** This version has no `maxFiles`. `this` is the options of one request. */
  filter(this: object): boolean {
    const count = (filesSeen.get(this) ?? 0) + 1;
    filesSeen.set(this, count);
    return count <= MAX_FILES;
  },
};
