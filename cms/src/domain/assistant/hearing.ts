// Reads Arabic typed in Latin letters as the Arabic words that it spells, so that one training serves both alphabets.
import { LRUCache } from 'lru-cache';
import { soundKey } from '../search/sounds';

/** How each letter of a folded word is typed: the usual ways, then after `/` the rare ones. */
const TYPED = new Map(
  `ا a 2/e i o u,ء 2/a,ب b/p,ت t,ث th/s t,ج j/g y,ح 7/h,خ kh 5/7 k,د d,ذ th dh/z d 4,ر r,ز z,س s/c,ش sh ch/4,ص 9 s,
  ض dh th 9/d z 6 4,ط 6 t,ظ dh th 6/d z 9 4,ع 3/a e,غ gh/3 g 8 q,ف f/v,ق q g 8/k 2 9 j,ك k/ch c,ل l,م m,ن n,ه h/t,
  و w o u ou/2,ي y i e ei/2`
    .split(/,\s*/)
    .map((row) => {
      const [usual = [], rare = []] = row
        .slice(2)
        .split('/')
        .map((ways) => ways.split(' '));
      return [row.charAt(0), { usual, rare }];
    }),
);

const COST = { rare: 0.6, shortVowel: 0.2, doubled: 0.05, unwritten: 0.9, rarity: 0.07, most: 1.7 };
const LONGEST_WORD = 16;

/** How far these Latin letters are from spelling the Arabic word. 0 is letter for letter. */
export function distance(latin: string, arabic: string): number {
  const width = latin.length + 1;
  const costs = new Float32Array(width * (arabic.length + 1)).fill(Infinity);
  costs[0] = 0;
  for (let done = 0; done <= arabic.length; done++) {
    const letter = arabic.charAt(done);
    const isLast = done === arabic.length - 1;
    for (let at = 0; at < width; at++) {
      const cost = costs[done * width + at] ?? Infinity;
      if (cost === Infinity) continue;
      const step = (letters: number, typed: number, price: number): void => {
        const to = (done + letters) * width + at + typed;
        costs[to] = Math.min(costs[to] ?? Infinity, cost + price);
      };
      const sign = latin.charAt(at);
      const isVowel = /[aeiou]/.test(sign);
      if (sign && sign === latin[at - 1]) step(0, 1, COST.doubled);
      // A vowel that starts or ends a word is nearly always written in Arabic too.
      else if (isVowel) step(0, 1, at === 0 || at === latin.length - 1 ? COST.unwritten : COST.shortVowel);
      if (!letter) continue;
      const { usual = [], rare = [] } = TYPED.get(letter) ?? {};
      for (const way of usual) if (latin.startsWith(way, at)) step(1, way.length, 0);
      for (const way of rare) if (latin.startsWith(way, at)) step(1, way.length, COST.rare);
      // A first alif is any vowel. Folding hid whether the last letter was ة or ى.
      if (isVowel && letter === 'ا' && done === 0) step(1, 1, 0.1);
      if (isLast && (letter === 'ه' ? /[ae]/.test(sign) : letter === 'ي' && sign === 'a')) step(1, 1, 0.15);
      if (letter === 'ء' || letter === arabic[done - 1]) step(1, 0, COST.shortVowel);
      else if ('اويع'.includes(letter)) step(1, 0, COST.unwritten);
    }
  }
  return costs.at(-1) ?? Infinity;
}

const LETTER_OF = new Map(
  'kh:خ 5:خ sh:ش ch:ش th:ث dh:ض 4:ض gh:غ 7:ح 3:ع 9:ص 6:ط 8:ق q:ق g:ق b:ب p:ب t:ت j:ج d:د r:ر z:ز s:س f:ف v:ف k:ك c:ك l:ل m:م n:ن h:ه w:و y:ي ee:ي oo:و aa:ا'
    .split(' ')
    .map((pair) => pair.split(':') as [string, string]),
);

/** For a word that is not known. Runs of its letters may still be. */
const letterByLetter = (latin: string): string =>
  latin
    .replace(/([^aeo])\1/g, '$1')
    .replace(/^[aeiou]/, 'ا')
    .replace(/ah?$/, 'ه')
    .replace(/i$/, 'ي')
    .replace(/[kstdgc]h|ee|oo|aa|[a-z\d]/g, (sign) => LETTER_OF.get(sign) ?? '');

/** "And", "in", "by" or "to" before a word, and the article. */
const JOINED = /^(?:w[ae]?)?(?:[fbl][aei]?l|[aei]l|[bl])?(?=...)/;

export class Ear {
  private readonly bySound = new Map<string, { word: string; rarity: number }[]>();
  private readonly found = new LRUCache<string, string>({
    max: 5000,
    memoMethod: (latin) => this.closest(latin) ?? this.closest(latin.replace(JOINED, '')) ?? '',
  });

  /** `words` are folded, the commonest first. */
  constructor(words: string[]) {
    for (const [rank, word] of words.entries()) {
      const alike = this.bySound.get(soundKey(word)) ?? [];
      alike.push({ word, rarity: COST.rarity * Math.log2(rank + 1) });
      this.bySound.set(soundKey(word), alike);
    }
  }

  /** Whether it spells a known word. */
  knows(latin: string): boolean {
    return latin.length <= LONGEST_WORD && this.found.memo(latin) !== '';
  }

  /** The likeliest Arabic word. */
  hear(latin: string): string {
    return this.knows(latin) ? this.found.memo(latin) : letterByLetter(latin) || latin;
  }

  private closest(latin: string): string | undefined {
    // A last t may be ة, 2 or 9 may be ق, and y may be ج.
    const forms = [latin, latin.replace(/t$/, ''), latin.replace(/[29]/g, 'q'), latin.replace(/^y/, 'j')];
    let best: { word?: string; cost: number } = { cost: Infinity };
    for (const key of new Set([...forms, latin.replace('ch', 'k')].map(soundKey)))
      for (const { word, rarity } of this.bySound.get(key) ?? []) {
        if (rarity >= best.cost) break;
        const cost = distance(latin, word);
        if (cost <= COST.most && cost + rarity < best.cost) best = { word, cost: cost + rarity };
      }
    return best.word;
  }
}
