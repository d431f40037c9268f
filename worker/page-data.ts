// A page's HTML holds the same data that a move inside the portal asks for, so one copy serves both.
import type { PageFrame } from '@/services/page';

interface PageData {
  buildId: string;
  props: { pageProps: { frame: PageFrame } };
}

const DATA = /(?<=<script id="__NEXT_DATA__"[^>]*>).*?(?=<\/script>)/s;
const FILE_TAGS = /<script [^>]*>|<link [^>]*rel="(?:stylesheet|preload|icon)"[^>]*>/g;

export const dataIn = (html: string): PageData => JSON.parse(DATA.exec(html)?.[0] ?? '');

/** Marks a visitor's page as a copy. Throws for any other page, and for one of another release. */
export function asCopy(html: string, buildId: string): string {
  const data = dataIn(html);
  const { frame } = data.props.pageProps;
  if (data.buildId !== buildId || frame.viewer !== null || frame.failure)
    throw new Error('This page cannot be kept');
  frame.isCopy = true;
  return html.replace(DATA, () => JSON.stringify(data).replaceAll('<', '\\u003c'));
}

/** The polyfills are for browsers that have no worker. */
export const filesNamedIn = (html: string): string[] =>
  (html.match(FILE_TAGS) ?? [])
    .filter((tag) => !/ nomodule/i.test(tag))
    .flatMap((tag) => / (?:src|href)="(\/[^/"][^"]*)"/.exec(tag)?.[1]?.replaceAll('&amp;', '&') ?? []);
