interface Pool {
  numUsed(): number;
  numFree(): number;
  numPendingAcquires(): number;
}

/** Knex has no interface for this, so its pool is asked. `waiting` counts queries that have no connection yet. */
export function poolUse(): Record<'used' | 'free' | 'waiting', number> {
  const pool: Pool | undefined = strapi.db.connection.client.pool;
  return { used: pool?.numUsed() ?? 0, free: pool?.numFree() ?? 0, waiting: pool?.numPendingAcquires() ?? 0 };
}
