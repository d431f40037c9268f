import { randomBytes } from 'node:crypto';
import { inDatabase } from '../support/database';
import { PASSWORD, signIn } from '../support/people';
import type { PortalInfo } from '../support/portal';

/** `PASSWORD` at cost 10, as the portal stores one. The tests' own hash takes a sixtieth of the time to check. */
export const REAL_HASH = '$2b$10$sFGEpRbZBPp46NWXkS9ykuYRrMIARcTuicztcpeb7sQY3tvHFJaqG';

const ROWS_AT_ONCE = 400;

/** Activated students with real password hashes, as rows. `more` gives other columns for each. */
export async function addAccounts(
  portal: Pick<PortalInfo, 'dataDir' | 'databaseUrl'>,
  count: number,
  more: (index: number) => object = () => ({}),
) {
  const [batch, now] = [randomBytes(6).toString('hex'), new Date()];
  const rows = Array.from({ length: count }, (_, index) => {
    const email = `pupil-${batch}-${index}@example.com`;
    return {
      ...{ document_id: `u${batch}${String(index).padStart(11, '0')}`, email, username: email },
      ...{ firstname: 'Test', lastname: 'Student', account_type: 'student', language: 'ar' },
      ...{ password: REAL_HASH, provider: 'local', confirmed: true, blocked: false },
      ...{ created_at: now, updated_at: now, published_at: now, ...more(index) },
    };
  });
  const added: { id: number; email: string }[] = await inDatabase(portal, async (db) => {
    const users = await db.batchInsert('up_users', rows, ROWS_AT_ONCE).returning(['id', 'email']);
    const role = await db('up_roles').where({ type: 'authenticated' }).first('id');
    const links = users.map(({ id }) => ({ user_id: id, role_id: role.id }));
    await db.batchInsert('up_users_role_lnk', links, ROWS_AT_ONCE);
    return users;
  });
  return added.map((user) => ({ ...user, password: PASSWORD }));
}

export const newStudent = async (portal: PortalInfo) => signIn((await addAccounts(portal, 1))[0], portal);
