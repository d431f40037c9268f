import { toLatinDigits } from '../../shared/digits';
import { MAX_INTEGER } from '../../shared/limits';
import { isFraction } from '../admission/rule-text';
import { keyOf } from './headers';
import { SheetFault } from './problems';

/** A lost character, text that lost its encoding, UTF-8 read as Windows-1252 or 1256, and 1256 read as 1252. */
const GARBLED =
  /\uFFFD|\?{3,} \?{2,}|^\?{3,}$|(?:[ØÙ][^\0-\x7F]){2}|(?:[طظ][§¨©ª¬®¯±²³´µ¶·¸¹„…†‡ˆ]){2}|[Á-í]{4}/u;
const FORMULA_ERROR = /^#(?:N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!)$/;

export const isGarbled = (text: string): boolean => GARBLED.test(text);

/** Also drops the apostrophe with which an export disarms a formula. */
export const cleanCell = (cell: string): string =>
  cell
    .normalize('NFC')
    .replace(/\r\n?/g, '\n')
    .replace(/(?![\t\n])\p{Cc}|[\u200b\ufeff]|^\p{Cf}+|(?<!\p{Cf})\p{Cf}+$/gu, '')
    .replace(/[\u00a0\u202f]/g, ' ')
    .replace(/^'(?=[=+\-@＝＋－＠])/, '')
    .trim();

export function readText(text: string, maxLength = Infinity): string {
  if (isGarbled(text) || FORMULA_ERROR.test(text)) throw new SheetFault('garbled', text);
  if (text.length > maxLength) throw new SheetFault('too-long', text, maxLength);
  return text;
}

const MAX_NUMBER_LENGTH = 40;

/** With any digits and decimal mark, and no grouping. NaN for anything else. */
export function numberOf(text: string): number {
  const digits = toLatinDigits(text).replace(/[,٫،]/, '.');
  if (!/^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(digits)) return NaN;
  // A spreadsheet keeps 87.3 as 87.30000000000001 after a calculation.
  return Number(Number(digits).toPrecision(12));
}

interface Range {
  whole: boolean;
  min?: number;
  max?: number;
}

export function readNumber(text: string, { whole, min = -MAX_INTEGER, max = MAX_INTEGER }: Range): number {
  if (text.length > MAX_NUMBER_LENGTH) throw new SheetFault('not-a-number', text);
  if (/^[\p{Pd}−ـ_]+$/u.test(text)) throw new SheetFault('dash', text);
  const isPercent = !whole && max === 100;
  let digits = toLatinDigits(text)
    .replace(/\p{Cf}/gu, '')
    .replace('−', '-')
    .replace(/(?<=\d)[\s٬](?=\d{3}\b)/g, '');
  if (isPercent) digits = digits.replace(/^[%٪]\s*|\s*[%٪]$/, '');
  if (max >= 1000 && /^[1-9]\d{0,2}[.,]\d{3}$/.test(digits)) throw new SheetFault('ambiguous-number', text);

  const value = numberOf(digits);
  if (Number.isNaN(value)) throw new SheetFault('not-a-number', text);
  if (whole && !Number.isInteger(value)) throw new SheetFault('not-whole', text);
  // 85% becomes 0.85 where its cell loses the percent format.
  if (isPercent && isFraction(value)) throw new SheetFault('fraction', text);
  if (value < min || value > max)
    throw new SheetFault('out-of-range', text, max === MAX_INTEGER ? `${min}+` : `${min}–${max}`);
  return value;
}

export interface Option<Value> {
  value: Value;
  /** The first is the one to show. */
  names: string[];
}

export function readChoice<Value>(text: string, options: Option<Value>[]): Value {
  const option =
    options.find(({ value }) => value === text) ??
    options.find(({ names }) => names.some((name) => keyOf(name) === keyOf(text)));
  if (!option)
    throw new SheetFault(
      'unknown-choice',
      text,
      options.map(({ names }) => names[0] ?? ''),
    );
  return option.value;
}
