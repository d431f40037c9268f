// The CMS with one more route: Strapi's own core controller and service for professions.
const { createRequire } = require('node:module');
const path = require('node:path');

const appDir = process.cwd();
const { createStrapi, factories } = createRequire(path.join(appDir, 'package.json'))('@strapi/strapi');
const JOB = 'api::job.job';

async function main() {
  const strapi = await createStrapi({ appDir, distDir: path.join(appDir, 'dist') }).load();
  strapi.get('services').set(JOB, factories.createCoreService(JOB));
  const controller = factories.createCoreController(JOB)({ strapi });
  function handler(ctx) {
    // A caller who may read every relation, and costs no look-up of a role.
    ctx.state.auth = { strategy: {} };
    return controller.find(ctx);
  }
  strapi.server.routes([{ method: 'GET', path: '/stock/jobs', config: { auth: false }, handler }]);
  await strapi.start();
}

void main();
