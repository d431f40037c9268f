import type { StrapiApp } from '@strapi/strapi/admin';

const READ_CONTENT = 'plugin::content-manager.explorer.read';

/** Where the content manager lists professions, and the right that it asks for. */
export const PROFESSIONS_LIST = {
  to: '/content-manager/collection-types/api::job.job',
  action: READ_CONTENT,
  subject: 'api::job.job',
};

/** Strapi shows this link to everyone, and Support and programme managers may not open it. */
export function hideContentManagerWithoutContent(app: StrapiApp): void {
  const link = app.router.menu.find(({ to }) => to === 'content-manager');
  if (link) link.permissions = [{ action: READ_CONTENT, subject: null }];
}
