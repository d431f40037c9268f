import { AUTH_COOKIE } from '@shared/accounts';
import { stopsFor } from '../../support/browser/crawl/stops';
import { ApiClient } from '../../support/api';
import type { Probe } from './probe';
import type { Scene } from './scene';

const FILES = ['/sitemap.xml', '/robots.txt'].map((route) => ({ route, address: route, only: undefined }));

/** Each stop of the crawl as a whole page in Arabic, signed in wherever that is allowed. */
export const pageProbes = ({ stage, people, records }: Scene): Probe[] =>
  [...stopsFor(records), ...FILES].map(({ route, address, only = ['student'] }, index, stops) => {
    const person = people[only.find((role) => role !== 'visitor')];
    const headers = person ? { cookie: `${AUTH_COOKIE}=${person.token}` } : {};
    const example = stops.slice(0, index).filter((stop) => stop.route === route).length;
    return {
      name: `Page ${route}${example > 0 ? `, example ${example + 1}` : ''}`,
      arrange: () => async () => (await new ApiClient(stage).get(address, { headers })).status,
    };
  });
