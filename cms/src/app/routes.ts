import { CATALOGUE_ROUTES } from '../platform/catalogue/routes';
import { defineRoutes } from '../platform/http/routes';
import { undo } from '../platform/http/undo';
import { SEARCH_ROUTES } from '../platform/search/routes';
import { addApiRoutes } from '../platform/strapi/routes';
import { showHome } from './home';
import { deleteMyAccount, downloadMyData } from './personal-data/controller';

/** The routes that belong to no one feature. They come after the features' own, so /jobs/matches is tried before /jobs/:slug. */
export function registerPortalRoutes(): void {
  const routes = defineRoutes([
    { method: 'GET', path: '/users/me/home', access: 'user', handler: showHome },
    { method: 'GET', path: '/users/me/data', access: 'user', handler: downloadMyData },
    {
      method: 'POST',
      path: '/users/me/deletion',
      access: 'user',
      endsSession: true,
      handler: deleteMyAccount,
    },
    { method: 'POST', path: '/undo', access: 'user', handler: undo },
    ...SEARCH_ROUTES,
    ...CATALOGUE_ROUTES,
  ]);
  addApiRoutes(routes);
}
