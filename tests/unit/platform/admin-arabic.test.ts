import { createRequire } from 'node:module';
import ARABIC from '../../../cms/src/admin/strapi/missing-arabic.json';
import { fromRoot } from '../../../scripts/setup/stamps.cjs';

/** Settings, and the paid service that describes pictures. */
const NOT_FOR_EDITORS = /^(settings|config|ai|page|plugin\.description)\.|\.ai$|metadata(?!-missing)/i;

test('every text of the media library has Arabic', () => {
  const english = createRequire(__filename)(
    fromRoot('cms/node_modules/@strapi/upload/dist/admin/translations/en.json.js'),
  );
  const keys = Object.keys(english.default ?? english).filter((key) => !NOT_FOR_EDITORS.test(key));
  expect(keys.length).toBeGreaterThan(200);
  expect(keys.filter((key) => !(`upload.${key}` in ARABIC))).toEqual([]);
});
