import { decodeHTML } from 'entities';
import sanitizeHtml from 'sanitize-html';
import { shorten } from './shorten';

const ALLOWED_TAGS = ['b', 'i', 'em', 'strong', 'a', 'p', 'br', 'span', 'div'];
const SUMMARY_LENGTH = 180;

// Most descriptions are plain text, and parsing thousands of them would slow every start.
const hasMarkup = (text: string): boolean => /[<>&]/.test(text);

export const sanitise = (html: string): string =>
  hasMarkup(html)
    ? sanitizeHtml(html, {
        allowedTags: ALLOWED_TAGS,
        allowedAttributes: { a: ['href'], '*': ['dir', 'lang'] },
        allowedSchemes: ['http', 'https', 'mailto', 'tel'],
        allowProtocolRelative: false,
      })
    : html;

export function plainText(html: string): string {
  const spaced = html.replace(/<(\/p|\/div|br)\b/gi, ' $&');
  const text = hasMarkup(html)
    ? decodeHTML(sanitizeHtml(spaced, { allowedTags: [], allowedAttributes: {} }))
    : html;
  return text.replace(/\s+/g, ' ').trim();
}

/** The first sentence, cut at a word when it is long. A dot in the first words is taken for an abbreviation's. */
export function summarise(text: string): string {
  const sentence = /^.{25,}?[.!?؟](?=\s|$)/.exec(text)?.[0] ?? text;
  return shorten(sentence, SUMMARY_LENGTH);
}

export { splitKeywords, splitLines } from './split';
