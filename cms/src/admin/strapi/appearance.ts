import font from '@fontsource-variable/readex-pro/index.css?inline';
import kit from '../kit/kit.css?inline';
import admin from './admin.css?inline';
import phone from './phone.css?inline';

/** Strapi's page links no style sheet that its entry imports. */
export function addStyles(): void {
  const style = document.createElement('style');
  style.textContent = [font, admin, phone, kit].join('\n');
  document.head.append(style);
}

/** No setting turns this banner off. Its key ends with the project's id, which is unknown at first and then false. */
export function hideAdverts(): void {
  for (const id of ['undefined', 'false'])
    localStorage.setItem(`STRAPI_MEDIA_LIBRARY_BANNER_DISMISSED_FOR_false:${id}`, 'true');
}
