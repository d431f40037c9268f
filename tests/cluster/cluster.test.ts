import { testBookingRaces } from '../support/booking-races';
import { type Cluster, startCluster } from '../support/cluster';
import { testCrowds } from './topics/crowds';
import { testFailures } from './topics/failures';
import { testNginx } from './topics/nginx';
import { testSharing } from './topics/sharing';

// One file, so that the topology starts once.
let cluster: Cluster;
beforeAll(async () => (cluster = await startCluster()), 300_000);
afterAll(() => cluster?.stop());

describe('two CMS processes', () => testSharing(() => cluster));
describe('races', () => testBookingRaces(() => cluster.processes));
describe('nginx', () => testNginx(() => cluster));
describe('crowds', () => testCrowds(() => cluster));
describe('failures', () => testFailures(() => cluster));
