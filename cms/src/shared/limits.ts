export const MEGABYTE = 1024 * 1024;

export const MAX_LENGTH = { name: 100, subject: 150, message: 2000, query: 200 } as const;

export const MAX_BYTES = {
  /** Before it is shrunk. */
  image: 20 * MEGABYTE,
  pdf: 8 * MEGABYTE,
  sheet: 8 * MEGABYTE,
  /** The largest file and its wrapping. `client_max_body_size` in deploy/nginx is the same. */
  request: 21 * MEGABYTE,
} as const;

/** Above what any form allows. Input past these is refused before a rule looks at it. */
export const MAX_INPUT = { text: 10_000, name: 200, items: 500, values: 1500, depth: 8 } as const;

export const PAGE_SIZE = {
  default: 12,
  filteredJobs: 10,
  skills: 25,
  matches: 5,
  lookups: 1000,
  max: 100,
} as const;

/** Where an integer column ends. PostgreSQL refuses even to compare one with more. */
export const MAX_INTEGER = 2 ** 31 - 1;

export const COMPARED_JOBS = { min: 2, max: 4 } as const;

/** How long requests in flight may take to finish when the portal stops. */
export const DRAIN_MS = 8000;
