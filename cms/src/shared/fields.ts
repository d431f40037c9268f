import type { Media } from './catalogue';
import type { SocialNetwork } from './profile';

/** How the catalogue turns a stored text into a reply value. */
export type TextFormat = 'lines' | 'keywords' | 'html';

/** Arabic and English label, then the help text in both where a field needs one. */
export type FieldWords = readonly [string, string] | readonly [string, string, string, string];

export interface Field<Value = unknown> {
  /** Only a type: what replies give for it. */
  value?: Value;
  type: string;
  required?: boolean;
  default?: unknown;
  enum?: readonly string[];
  target?: string;
  pluginOptions?: {
    i18n?: { localized: boolean };
    darbi?: { format?: TextFormat; address?: SocialNetwork | 'web'; isDay?: boolean };
  };
  [option: string]: unknown;
}

export type ValueOf<Of> = Of extends Field<infer Value> ? Value : never;

export interface Link<Target extends string = string, Relation = 'oneToOne' | 'oneToMany'> extends Field {
  relation: Relation;
  target: Target;
}

type Range = { min?: number; max?: number };

const formattedText = <Value>(format: TextFormat): Field<Value> => ({
  type: 'text',
  pluginOptions: { darbi: { format } },
});

export const shortText = (): Field<string> => ({ type: 'string', maxLength: 255 });
export const longText = (): Field<string> => ({ type: 'text' });
/** As YYYY-MM-DD, or for a source also its year alone. A workbook's date cell will do. */
export const day = (): Field<string> => ({ ...shortText(), pluginOptions: { darbi: { isDay: true } } });
/** One list item a line. */
export const lines = (): Field<string[]> => formattedText('lines');
/** Separated by commas. */
export const keywords = (): Field<string[]> => formattedText('keywords');
/** Plain text, or HTML with the allowed tags. */
export const html = (): Field<string> => formattedText('html');
/** Strapi's blocks: headings, lists, links and pictures. */
export const article = (): Field => ({ type: 'blocks' });
/** `readAddress` completes and checks it. On a social network, a user name is enough. */
export const webAddress = (address: SocialNetwork | 'web' = 'web'): Field<string> => ({
  type: 'text',
  pluginOptions: { darbi: { address } },
});

export const integer = (range: Range = {}): Field<number | null> => ({ type: 'integer', ...range });
export const decimal = (range: Range = {}): Field<number | null> => ({ type: 'float', ...range });
export const flag = (initially = false): Field<boolean> => ({ type: 'boolean', default: initially });
export const choice = <const Value extends string>(
  values: readonly Value[],
): Field<NoInfer<Value> | null> => ({ type: 'enumeration', enum: values });
export const dateTime = (): Field<string | null> => ({ type: 'datetime' });
export const json = (): Field => ({ type: 'json' });

export const image = (): Field<Media | null> => ({
  type: 'media',
  multiple: false,
  allowedTypes: ['images'],
});
export const file = (): Field<Media | null> => ({ type: 'media', multiple: false, allowedTypes: ['files'] });

// A kind names its target kind. Links run one way. The catalogue works out the way back.
export const linkTo = <Target extends string>(target: Target): Link<Target, 'oneToOne'> => ({
  type: 'relation',
  relation: 'oneToOne',
  target,
});
export const linksTo = <Target extends string>(target: Target): Link<Target, 'oneToMany'> => ({
  type: 'relation',
  relation: 'oneToMany',
  target,
});

/** For a kind's `derived` fields. */
export const derived = <Value>(): Field<Value> => ({ type: 'derived' });

export const required = <Value>(field: Field<Value | null>): Field<Value> =>
  ({ ...field, required: true }) as Field<Value>;
export const withDefault = <Value>(value: NoInfer<Value>, field: Field<Value | null>): Field<Value> =>
  ({ ...field, default: value }) as Field<Value>;
