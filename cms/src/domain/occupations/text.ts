import { escapeText } from 'entities';
import { fold } from '../../shared/fold';

/** A page stays readable with this many lines in a list. */
export const MAX_LINES = 12;

export const hasArabic = (text: string): boolean => /\p{Script=Arabic}/u.test(text);

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** A name with a capital of its own, such as eBusiness or iOS, keeps its spelling. */
export const capitalise = (text: string): string =>
  text.replace(/^\p{Ll}(?!\p{Lu})/u, (letter) => letter.toUpperCase());

/** Descriptions are stored as HTML, and a source's are plain text. */
export const toHtml = (text: string): string => escapeText(oneLine(text));

/** Without repeats, and without the title itself. */
function otherTitles(title: string, candidates: string[]): string[] {
  const seen = new Set(['', fold(title)]);
  return candidates.map(oneLine).filter((candidate) => {
    const folded = fold(candidate);
    return !seen.has(folded) && seen.add(folded);
  });
}

/** ESCO writes most Arabic titles as "masculine / feminine". */
export function arabicTitles(
  label: string,
  altLabels: string[],
): { title: string; alternativeTitles: string[] } {
  const [title = '', ...feminine] = label.split('/').map(oneLine).filter(Boolean);
  return { title, alternativeTitles: otherTitles(title, [...feminine, ...altLabels.filter(hasArabic)]) };
}

export function englishTitles(
  label: string,
  altLabels: string[],
): { title: string; alternativeTitles: string[] } {
  const title = capitalise(oneLine(label));
  return { title, alternativeTitles: otherTitles(title, altLabels).map(capitalise) };
}
