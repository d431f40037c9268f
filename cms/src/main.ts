import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { createStrapi } from '@strapi/strapi';
import { dataPath, environment } from './environment';
import { lockDataFolder } from './integrations/data-folder/lock';
import { keepUploadsInDataFolder } from './platform/http/scratch';
import { finishRequestsBeforeStopping, startInTurn } from './platform/strapi/start-and-stop';
import { DEFAULT_LOCALE } from './shared/locales';

// Strapi reads this from the environment only, when it creates a database.
process.env.STRAPI_PLUGIN_I18N_INIT_LOCALE_CODE = DEFAULT_LOCALE;
// The database and people's files are not for the machine's other users, whatever the folder allows.
process.umask(0o077);
// At a limit on file size the write should fail, as on a full disk. One of Strapi's libraries would end the process.
process.on('SIGXFSZ', () => undefined);
mkdirSync(dataPath('public', 'uploads'), { recursive: true });
// SQLite has one writer, and a second CMS would not hear of the first one's changes.
if (!environment.DATABASE_URL) lockDataFolder(environment.DATA_DIR);
keepUploadsInDataFolder({ isOnlyProcess: !environment.DATABASE_URL });

const distDir = path.resolve(__dirname, '..');
const app = createStrapi({ appDir: path.dirname(distDir), distDir });

finishRequestsBeforeStopping(app);
startInTurn(app);
void app.start();
