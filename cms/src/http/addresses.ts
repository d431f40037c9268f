import { environment } from '../environment';
import { type Locale, localisedPath } from '../shared/locales';

/** The full address of a page, for a link in a mail. */
export const portalUrl = (path: string, locale: Locale): string =>
  environment.PUBLIC_URL + localisedPath(path, locale);

/** The full address of an admin page, for a link in a mail. */
export const adminUrl = (path: string): string =>
  (environment.ADMIN_URL ?? `http://localhost:${environment.CMS_PORT}/admin`).replace(/\/$/, '') + path;
