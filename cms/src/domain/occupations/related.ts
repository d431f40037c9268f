import { groupBy } from '../lists';

export const MAX_RELATED = 6;

const parentOf = (code: string): string => code.slice(0, code.lastIndexOf('.'));

const { compare } = new Intl.Collator('en', { numeric: true });

/**
 * ESCO lists no related occupations, but its codes form a tree: 2512.4.1 is a kind of 2512.4, in ISCO group 2512.
 * Each code gets its parent, its children, then the siblings that follow it, so that neighbours' lists differ.
 */
export function relatedByCode(codes: string[]): Map<string, string[]> {
  const known = new Set(codes);
  const children = groupBy(codes.toSorted(compare), parentOf);

  return new Map(
    codes.map((code) => {
      const siblings = children.get(parentOf(code)) ?? [];
      const at = siblings.indexOf(code);
      const nearest = [
        parentOf(code),
        ...(children.get(code) ?? []),
        ...siblings.slice(at + 1),
        ...siblings.slice(0, at),
      ];
      return [code, nearest.filter((other) => known.has(other)).slice(0, MAX_RELATED)];
    }),
  );
}
