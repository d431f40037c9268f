import { toLatinDigits } from '@shared/digits';

export type QueryValue = string | string[] | undefined;
export type PageQuery = Record<string, QueryValue>;

export const textOf = (value: QueryValue): string => [value].flat()[0]?.trim() ?? '';

/** A parameter given as `a,b` or repeated. */
export const valuesOf = (value: QueryValue): string[] => [
  ...new Set(
    [value ?? []]
      .flat()
      .flatMap((part) => part.split(',').map((item) => item.trim()))
      .filter(Boolean),
  ),
];

/** Anything that is not a page number means the first page. */
export function pageNumberOf(value: QueryValue): number {
  const text = toLatinDigits(textOf(value));
  return /^\d{1,9}$/.test(text) ? Math.max(Number(text), 1) : 1;
}

/** An address without its query and fragment. */
export const pathOf = (address: string): string => address.replace(/[?#].*/, '');

/** Leaves out empty parameters and the first page's number, so that one view has one address. */
export function withQuery(path: string, query: Record<string, QueryValue | number>): string {
  const parameters = Object.entries(query)
    .map(([name, value]) => [name, [value ?? []].flat().join(',')] as [string, string])
    .filter(([name, value]) => value !== '' && !(name === 'page' && value === '1'));
  const search = new URLSearchParams(parameters).toString().replaceAll('%2C', ',');
  return search ? `${path}?${search}` : path;
}
