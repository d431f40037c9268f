// Finds a word's classes under the prefixes and endings that it comes with.
import { foldedWords } from '../../shared/fold';
import { withoutArticle } from '../search/words';
import { WORD_CLASSES } from './word-classes';

const CLASSES_OF = new Map<string, string[]>();
for (const [name, words] of Object.entries(WORD_CLASSES))
  for (const word of new Set(foldedWords(words)))
    CLASSES_OF.set(word, [...(CLASSES_OF.get(word) ?? []), name]);

export const CLASSED_WORDS = [...CLASSES_OF.keys()];

const listOf = (affixes: string): string[] => ['', ...affixes.split(' ')];
const PREFIXES = listOf('و ف ب ل ال لل وال بال فال هال ولل وب ول س ا ي ت ن وا وي وت با بي بت سي ست لا');
const ENDINGS = listOf(
  'ه ي ت ا و ك ها هم هن نا ني كم ات ين ون وا تي ته تها تنا تهم اتي اته اتها وني ونه ونها وه وها يه ونني',
);
const ENGLISH_ENDINGS = [/s$/, /es$/, /e?d$/, /d$/, /ing$/, /ly$/, /.(?:ing|ed)$/];
const SHORTEST_BARE = 3;

function bareForms(word: string): string[] {
  if (/[a-z]/.test(word))
    return [
      ...ENGLISH_ENDINGS.map((ending) => word.replace(ending, '')),
      word.replace(/ing$/, 'e'),
      word.replace(/ie[sd]$/, 'y'),
    ];
  const endings = ENDINGS.filter((ending) => word.endsWith(ending));
  return PREFIXES.filter((prefix) => word.startsWith(prefix)).flatMap((prefix) =>
    endings.flatMap((ending) => {
      const bare = word.slice(prefix.length, word.length - ending.length);
      // A feminine noun changes its last letter before an ending.
      return /^ا?ت/.test(ending) ? [`${bare}ه`, bare] : bare;
    }),
  );
}

/** Whether it is in a class just as it is, but for the article. */
export const isClassed = (word: string): boolean => CLASSES_OF.has(withoutArticle(word));

/** Those of the longest known word within it. */
export function classesOf(word: string): string[] {
  const known = (form: string): boolean => form.length >= SHORTEST_BARE && CLASSES_OF.has(form);
  const [bare = word.replace(/^و/, '')] = CLASSES_OF.has(word)
    ? [word]
    : bareForms(word)
        .filter(known)
        .sort((a, b) => b.length - a.length);
  return CLASSES_OF.get(bare) ?? [];
}

/** These classes are what a question is about. The others are how it is asked. */
const TOPICAL = new Set(
  'pastime tool shop food leisure errand solve body advisor sell business employer temper vanish'.split(' '),
);

/** Whether a word only frames a question, as "better", "semester" and ساكن do. */
export function isFrame(word: string): boolean {
  const classes = classesOf(word);
  return classes.length > 0 && !classes.some((one) => TOPICAL.has(one));
}
