import { setImmediate as letOthersRun } from 'node:timers/promises';

const BATCH = 500;

/** Deletes a few rows at a time, so that requests are served while a large table is cleared. */
export async function prune(uid: string, where: object): Promise<void> {
  const rows = strapi.db.query(uid);
  for (;;) {
    const batch: { id: number }[] = await rows.findMany({ where, select: ['id'], limit: BATCH });
    if (batch.length > 0) await rows.deleteMany({ where: { id: batch.map(({ id }) => id) } });
    if (batch.length < BATCH) return;
    await letOthersRun();
  }
}
