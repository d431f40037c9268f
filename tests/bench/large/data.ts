import { cpSync, rmSync } from 'node:fs';
import path from 'node:path';
import { bodyOf } from '../../support/api';
import { createCast } from '../../support/browser/crawl/cast';
import { inDatabase } from '../../support/database';
import { shareOnly, startPortal } from '../../support/portal';
import { escoData, multiplyProfessions } from '../catalogues';
import { keptFolder } from '../tools/kept';
import { addAdvisors } from './advisors';
import { addPeople } from './people';
import { multiplyProgrammes } from './programmes';

/** Ten times a usual size: 30,000 professions, 6,000 programmes and 50,000 pupils. */
export async function largeData() {
  const esco = await escoData();
  // Bookings are placed around the day on which it is made.
  const facts = [esco, new Date().toISOString().slice(0, 10)];
  return keptFolder('large', [['tests/bench/large'], facts], async (folder) => {
    cpSync(esco, folder, { recursive: true });
    // The portal would remove the folder that it is given as its own.
    const portal = await startPortal({ name: 'bench-large', env: { DATA_DIR: folder } });
    try {
      shareOnly(portal);
      await multiplyProgrammes(portal, 6000);
      await addAdvisors(portal, 100);
      const { people } = await createCast();
      bodyOf(await people.student.api.post('/api/assistant/questions', { data: { question: 'ممرض' } }));
      const message = { room_id: 0, position: 1, sender: 'student', text: 'ما الفرق بين التخصصين؟' };
      await inDatabase(portal, (db) => db('chat_messages').insert({ ...message, created_at: new Date() }));
    } finally {
      await portal.stop();
    }
    rmSync(path.join(folder, 'test-admin-token'));
    await multiplyProfessions(folder);
    await addPeople(folder);
  });
}
