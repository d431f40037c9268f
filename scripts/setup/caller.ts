import path from 'node:path';
import { APP_FOLDER } from './copy-out.cjs';
import { fromRoot } from './stamps.cjs';

/** npm runs a script in the project's root, wherever the person stands. */
export const fromCaller = (place: string): string => path.resolve(process.env.INIT_CWD ?? '', place);

/** What this person types before a command's arguments. */
export const commandLine = (name: string): string =>
  path.basename(fromRoot()) === APP_FOLDER ? `npx darbi ${name}` : `npm run ${name} --`;
