import { stem, wordsOf } from '../../../cms/src/domain/search/words';
import { starterLexicon } from '../../support/assistant/questions';
import { seedOf } from '../../support/seed';

const lexicon = starterLexicon();
const idsOf = (name: string): string[] =>
  lexicon.named(wordsOf(name).map(stem), wordsOf(name)).map(({ id }) => id);

test('each everyday name leads to the profession or major that it is listed for', () => {
  const names = seedOf('search-synonyms').flatMap(({ slug, ar, en }) => {
    const [, id] = /^(?:profession|major)-(.+)-(?:ar|en)$/.exec(slug) ?? [];
    return id ? (ar ?? en).everydayWords.split(', ').map((name) => [name, id]) : [];
  });
  expect(names.length).toBeGreaterThan(1000);
  expect(names.filter(([name, id]) => !idsOf(name).includes(id))).toEqual([]);
});

test('a synonym as it is written hides one that only shares its stem', () => {
  expect(idsOf('العربي')).toContain('arabic');
  expect(idsOf('العربي')).not.toContain('automotive-technology');
});
