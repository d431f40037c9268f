import type { StrapiApp } from '@strapi/strapi/admin';

/** Strapi shows this link to everyone, and Support and programme managers may not open it. */
export function hideContentManagerWithoutContent(app: StrapiApp): void {
  const link = app.router.menu.find(({ to }) => to === 'content-manager');
  if (link) link.permissions = [{ action: 'plugin::content-manager.explorer.read', subject: null }];
}
