import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fromRoot, listFiles } from '../../scripts/setup/stamps.cjs';

const MANUAL = listFiles(['docs']).filter((file) => file.endsWith('.md'));
const PAGES = ['README.md', 'README.ar.md', 'CHANGELOG.md', ...MANUAL];

const proseOf = (page: string) => readFileSync(fromRoot(page), 'utf8').replace(/^ *```[^]*?^ *```/gm, '');

/** As GitHub makes them. */
const anchorsOf = (page: string) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\p{M}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (page: string) =>
  [...proseOf(page).matchAll(/\]\((?!\w+:)([^)#]*)#?([^)]*)\)/g)].map(([, file, anchor]) => ({
    file: file ? path.posix.join(path.posix.dirname(page), file) : page,
    anchor,
  }));

test('every link leads to a file, and to a heading where it names one', () => {
  const broken = PAGES.flatMap((page) =>
    linksOf(page)
      .filter(
        ({ file, anchor }) => !existsSync(fromRoot(file)) || (anchor && !anchorsOf(file).includes(anchor)),
      )
      .map(({ file, anchor }) => `${page}: ${file}#${anchor}`),
  );
  expect(broken).toEqual([]);
});

test('each page is listed in the README of its language', () => {
  const readmeOf = (page: string) => (page.endsWith('.ar.md') ? 'README.ar.md' : 'README.md');
  expect(MANUAL.filter((page) => !linksOf(readmeOf(page)).some(({ file }) => file === page))).toEqual([]);
});

test('each page for staff has an Arabic twin with as many sections', () => {
  const english = MANUAL.filter((page) => page.startsWith('docs/staff/') && !page.endsWith('.ar.md'));
  const sections = (pages: string[]) => pages.map((page) => anchorsOf(page).length);
  expect(english).not.toEqual([]);
  expect(sections(english.map((page) => page.replace('.md', '.ar.md')))).toEqual(sections(english));
});
