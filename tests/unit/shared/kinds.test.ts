import { existsSync, readdirSync } from 'node:fs';
import { Laptop } from 'lucide';
import { DEFINITIONS, KINDS, PAGES } from '@shared/kinds';
import { KIND_LOOKS } from '@/components/catalogue/kind-looks.precomputed';
import precompute from '@/scripts/build/precompute.cjs';
import { fromRoot } from '@/scripts/setup/stamps.cjs';
import { schemaOf } from '../../../cms/src/platform/content-model/types';
import { choiceName } from '../../../cms/src/platform/content-model/labels';

// What the type check refuses is in tests/types/kinds.ts.

test('every declaration is in the list of kinds, under the name of its file', () => {
  const files = readdirSync(fromRoot('cms/src/shared/kinds')).map((file) => file.replace('.ts', ''));
  expect(files.sort()).toEqual([...KINDS, 'index', 'parts'].sort());
});

test.each(KINDS)('%s has its schema where its uid says, and keeps its own words', (kind) => {
  const { uid, choices = {}, search, page } = DEFINITIONS[kind];
  const folder = uid.replace('api::', 'cms/src/api/').replace('.', '/content-types/');
  expect(jest.requireActual(fromRoot(folder, 'schema.ts')).default).toEqual(schemaOf(kind));
  // Strapi names a choice by its value alone, so two kinds cannot word one differently.
  for (const [value, words] of Object.entries(choices))
    expect([choiceName(value, 'ar'), choiceName(value, 'en')]).toEqual(words);
  if (search) expect(page).toBeDefined();
});

test.each(PAGES)(
  '$kind has its two pages, and a name in both languages',
  ({ list, entries = list, name }) => {
    const hasPage = (route) =>
      ['.tsx', '/index.tsx'].some((end) => existsSync(fromRoot(`pages${route}${end}`)));
    expect([list, `${entries}/[slug]`].filter((route) => !hasPage(route))).toEqual([]);
    expect(name).toEqual([expect.stringMatching(/\p{Script=Arabic}/u), expect.stringMatching(/[a-z]/)]);
  },
);

test('the browser gets the values of a precomputed file, and none of the declarations', () => {
  const read = [];
  const code = precompute.call({
    resourcePath: fromRoot('components/catalogue/kind-looks.precomputed.ts'),
    addDependency: (file) => read.push(file),
  });
  expect(code).toContain(
    `"mentorships":{"name":${JSON.stringify(KIND_LOOKS.mentorships.name)},"icon":${JSON.stringify(Laptop)}}`,
  );
  expect(code).not.toMatch(/@shared|api::/);
  expect(read).toContain(fromRoot('cms/src/shared/kinds/mentorships.ts'));
});
