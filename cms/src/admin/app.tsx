import type { StrapiApp } from '@strapi/strapi/admin';
import logo from './logo.svg';
import { addPages, addShortcuts } from './pages';
import { addStyles, hideAdverts } from './strapi/appearance';
import { labelContentManager } from './strapi/labels';
import { startInBrowserLanguage } from './strapi/language';
import { hideContentManagerWithoutContent } from './strapi/menu';
import { keepLanguagesTogether } from './strapi/other-language';
import { insertPicturesBesideText } from './strapi/pictures';
import { addPreviewPanel } from './strapi/preview';
import { THEME } from './strapi/theme';
import { translationsIn } from './strapi/translations';

export default {
  config: {
    locales: ['ar'],
    translations: { ar: translationsIn('ar'), en: translationsIn('en') },
    auth: { logo },
    menu: { logo },
    theme: THEME,
    tutorials: false,
    notifications: { releases: false },
  },

  register(app: StrapiApp): void {
    startInBrowserLanguage();
    addStyles();
    hideAdverts();
    addPages(app);
    addShortcuts(app);
    hideContentManagerWithoutContent(app);
  },

  bootstrap(app: StrapiApp): void {
    labelContentManager(app);
    keepLanguagesTogether(app);
    addPreviewPanel(app);
    insertPicturesBesideText(app);
  },
};
