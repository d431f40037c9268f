import { DEFINITIONS } from '@shared/kinds';
import { adminClient } from '../../support/admin';
import { bodyOf } from '../../support/api';
import { calling, type Probe } from './probe';
import type { Scene } from './scene';
import { staffCalls } from './staff-calls';

/** What Strapi's frame, homepage, media library and settings ask for. */
const STOCK_READS = [
  ...['/admin/init', '/admin/information', '/admin/users/me', '/admin/users/me/permissions', '/i18n/locales'],
  ...['/content-manager/init', '/content-manager/content-types-settings', '/admin/homepage/key-statistics'],
  ...['update', 'publish'].map((action) => `/content-manager/homepage/recent-documents?action=${action}`),
  ...['/content-manager/homepage/count-documents', '/upload/files', '/upload/folders'],
  ...['/admin/users', '/admin/roles', '/admin/permissions'],
];
const EDITED = [DEFINITIONS.jobs.uid, DEFINITIONS['academic-degrees'].uid];

/** Each route under /staff, and the content manager's list, search and form of each type that it shows. */
export async function adminProbes(scene: Scene): Promise<Probe[]> {
  const admin = await adminClient(scene.stage, 'admin');
  const calls = staffCalls(scene, admin);
  const staff = scene.routes
    .filter((route) => route.includes(' /staff/'))
    .map((name) => {
      if (!name.startsWith('GET') && !(name in calls))
        throw new Error(`The benchmark has no example of ${name}`);
      return { name, arrange: async () => calling(admin, name, await calls[name]?.()) };
    });

  const read = (name: string, path: string, query = {}): Probe => ({
    name: `Admin ${name}`,
    arrange: () => calling(admin, `GET ${path}`, { query }),
  });
  const { contentTypes } = bodyOf(await admin.api.get('/content-manager/init')).data;
  const screens: Probe[] = [];
  for (const { uid, apiID, kind } of contentTypes.filter(({ isDisplayed }) => isDisplayed)) {
    const path = `/content-manager/${kind === 'singleType' ? 'single' : 'collection'}-types/${uid}`;
    const { settings } = bodyOf(await admin.api.get(`/content-manager/content-types/${uid}/configuration`))
      .data.contentType;
    const query = {
      locale: 'ar',
      pageSize: settings.pageSize,
      sort: `${settings.defaultSortBy}:${settings.defaultSortOrder}`,
    };
    if (kind === 'singleType') {
      screens.push(read(`form of ${apiID}`, path, { locale: 'ar' }));
      continue;
    }
    screens.push(
      read(`list of ${apiID}`, path, query),
      read(`search of ${apiID}`, path, { ...query, _q: 'مهندس' }),
    );
    const [entry] = await admin.find(uid, { pageSize: 1 });
    if (entry) screens.push(read(`form of ${apiID}`, `${path}/${entry.documentId}`, { locale: 'ar' }));
    if (!EDITED.includes(uid)) continue;
    const change = () =>
      admin.update(uid, entry.documentId, { title: `${entry.title} ${Date.now() % 1000}` });
    screens.push(
      { name: `Admin saving of ${apiID}`, arrange: () => async () => void (await change()) },
      {
        name: `Admin publishing of ${apiID}, until the portal shows it`,
        arrange: () =>
          change().then(() => async () => {
            await admin.publish(uid, entry.documentId);
            bodyOf(await admin.api.get('/api/search', { query: { q: entry.title } }));
          }),
      },
    );
  }
  return [...STOCK_READS.map((path) => read(path, path)), ...screens, ...staff];
}
