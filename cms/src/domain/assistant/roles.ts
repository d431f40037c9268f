// Nouns that many unlike professions share, so that the word beside one says which is meant.
import { stem, wordSet } from '../search/words';

const stemsIn = (words: string): Set<string> => new Set([...wordSet(words)].map(stem));

/** These add nothing to a field: a marketing specialist works in marketing. */
const PLAIN = stemsIn('أخصائي اختصاصي موظف مسؤول خبير عالم specialist expert professional employee');

const TELLING = stemsIn(`
  فني مهندس مدير باحث مستشار مرشد مفتش مراقب منسق مشرف مشغل محلل مصمم مطور مدرب ضابط كاتب عامل سائق أمين وكيل
  مندوب معالج حكم مثمن محرر مخطط صانع مدقق غواص لاعب معلق منتج
  technician engineer manager officer scientist researcher consultant adviser advisor inspector controller coordinator
  supervisor operator analyst designer developer trainer coach clerk assistant worker driver agent therapist instructor
  planner editor director administrator referee player producer`);

/** These have the stem of a role, and are none. */
const LOOKALIKE = /(?:فنيه|عالميه|حكمه|منتجات|مخططات|معلقه)$/;

const bare = (word: string): string => stem(word.replace(/^[وكلب](?=م...)|^و(?=...)/, ''));

export function roleOf(word: string): { stem: string; isPlain: boolean } | undefined {
  const form = [stem(word), bare(word)].find((one) => PLAIN.has(one) || TELLING.has(one));
  return form && !LOOKALIKE.test(word) ? { stem: form, isPlain: PLAIN.has(form) } : undefined;
}
