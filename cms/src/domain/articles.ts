import type { ArticleNode } from '../shared/articles';

const MARKS = ['bold', 'italic', 'underline', 'strikethrough', 'code'] as const;
const WORDS_PER_MINUTE = 180;
/** A page of the portal, or a web, mail or phone address. Browsers read `//` and `/\` as another host. */
const SAFE_LINK = /^(\/(?![/\\])|https?:\/\/|mailto:|tel:)[^\p{Cc}]*$/iu;
/** Strapi's editor describes a picture by its file's name, which a screen reader would spell out. */
const FILE_NAME = /\.(jpe?g|jfif|a?png|webp|gif|avif|tiff?|svg|bmp)$/i;

export const textOfNodes = (nodes: ArticleNode[]): string =>
  nodes
    .map(({ type, text, children = [] }) => text ?? textOfNodes(children) + (type === 'link' ? '' : '\n'))
    .join('');

export const countWords = (nodes: ArticleNode[]): number => textOfNodes(nodes).match(/\S+/g)?.length ?? 0;

export const readingMinutes = (nodes: ArticleNode[]): number =>
  Math.max(1, Math.round(countWords(nodes) / WORDS_PER_MINUTE));

/** The editor stores a picture with the admin's own address. Pictures from elsewhere would tell that host who reads. */
function uploadedImage({ image }: ArticleNode): ArticleNode[] {
  const url = /^(?:https?:\/\/[^/]+)?(\/uploads\/[\w.-]+)(?:\?.*)?$/.exec(String(image?.url))?.[1];
  if (!image || !url) return [];
  const { width, height } = image;
  const alternativeText = FILE_NAME.test(image.alternativeText) ? '' : (image.alternativeText ?? '');
  return [{ type: 'image', image: { url, alternativeText, width, height }, children: [] }];
}

/** Strapi keeps a sub-list beside the item it belongs to. HTML wants it inside. */
function nestSubLists(nodes: ArticleNode[]): ArticleNode[] {
  const items: ArticleNode[] = [];
  for (const node of nodes) {
    if (node.type === 'list-item') items.push(node);
    else if (items.length === 0) items.push({ type: 'list-item', children: [node] });
    else items.at(-1)?.children?.push(node);
  }
  return items;
}

function cleanNode(node: ArticleNode): ArticleNode[] {
  const { type } = node;
  if (type === 'image') return uploadedImage(node);
  if (type === 'text') {
    const marks = MARKS.filter((mark) => node[mark]).map((mark) => [mark, true]);
    return [{ type, text: String(node.text ?? ''), ...Object.fromEntries(marks) }];
  }

  const children = cleanArticle(node.children);
  if (type === 'link') {
    const url = String(node.url).trim();
    return SAFE_LINK.test(url) && countWords(children) > 0 ? [{ type, url, children }] : children;
  }
  if (countWords(children) === 0) return [];
  if (type === 'list') {
    const format = node.format === 'ordered' ? 'ordered' : 'unordered';
    return [{ type, format, children: nestSubLists(children) }];
  }
  // The page's title is its one first-level heading.
  if (type === 'heading')
    return [{ type, level: Math.min(Math.max(Number(node.level) || 2, 2), 6), children }];
  return ['paragraph', 'list-item', 'quote', 'code'].includes(type) ? [{ type, children }] : [];
}

/** Keeps known blocks and their known properties, so a stored article cannot bring script or outside content. */
export const cleanArticle = (stored: unknown): ArticleNode[] =>
  Array.isArray(stored) ? stored.flatMap((node: unknown) => cleanNode(Object(node) as ArticleNode)) : [];
