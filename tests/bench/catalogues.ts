import { cpSync } from 'node:fs';
import { ApiClient, bodyOf } from '../support/api';
import { runImport, wholeEsco } from '../support/import';
import { insideCms } from '../support/inside-cms';
import { copySeededData, type PortalInfo, scratchFolder, startPortal } from '../support/portal';
import { keptFolder } from './tools/kept';

/** A data folder with the starter content and all of ESCO. */
export const escoData = () =>
  keptFolder(
    'esco',
    [['cms/seed', 'cms/database', 'cms/src/api/importing'], wholeEsco()],
    async (dataDir) => {
      await copySeededData(dataDir);
      await runImport(dataDir, [...wholeEsco(), '--publish']);
    },
  );

/** Nine more of each profession, with all its text and links. A word of another title makes each title new. */
export async function multiplyProfessions(dataDir: string) {
  await insideCms({ DATA_DIR: dataDir }, async ({ load }) => {
    const { insertEntries, insertLinks } = load('platform/catalogue/editing/bulk');
    const { linkedEntries } = load('platform/catalogue/present');
    const catalogue = await load('platform/catalogue/snapshot').currentCatalogue();
    const jobs = catalogue.jobs.entries;
    for (let copy = 1; copy < 10; copy += 1) {
      const copies = jobs.map((job, index) => {
        const other = jobs[(index + copy * 317) % jobs.length];
        const entry = { ...(job.versions.en ?? job.versions.ar), slug: `${job.slug}-copy-${copy}` };
        Object.assign(entry, { code: `${entry.code}.${900 + copy}`, escoCode: null, source: 'esco' });
        for (const [locale, version] of Object.entries<{ title: string }>(job.versions)) {
          const word = other.versions[locale]?.title.split(' ').at(-1) ?? copy;
          entry[locale] = { ...version, title: `${version.title} ${word}` };
        }
        for (const field of Object.keys(job.links))
          entry[field] = linkedEntries(catalogue, job, field).map(({ slug }) => slug);
        return entry;
      });
      await load('platform/database/transactions').inTransaction(async (db) => {
        await insertEntries(db, 'jobs', copies, { publish: true });
        await insertLinks(db, 'jobs', copies);
      });
    }
  });
}

/** Once search is ready. `slugs` are up to 1,000 professions from all over the catalogue. */
export async function professionsOf(portal: PortalInfo) {
  const cms = new ApiClient({ ...portal, url: portal.cmsUrl });
  bodyOf(await cms.get('/api/search', { query: { q: 'مهندس' } }));

  const { total, pageCount } = bodyOf(await cms.get('/api/jobs?pageSize=50')).meta.pagination;
  const slugs: string[] = [];
  for (let page = 1; page <= pageCount; page += Math.ceil(pageCount / 20)) {
    const { data } = bodyOf(await cms.get('/api/jobs', { query: { pageSize: 50, page } }));
    slugs.push(...data.map(({ slug }) => encodeURIComponent(slug)));
  }
  return { professions: total as number, slugs };
}

/** The whole portal on a copy of a data folder, or on the starter data, as `npm start` runs it. */
export async function startStage(source?: string) {
  const dataDir = source && scratchFolder();
  if (source) cpSync(source, dataDir, { recursive: true });
  const start = performance.now();
  const portal = await startPortal({ web: true, name: 'bench', dataDir });
  return { ...portal, source, ...(await professionsOf(portal)), startMs: performance.now() - start };
}

export type Stage = Awaited<ReturnType<typeof startStage>>;
