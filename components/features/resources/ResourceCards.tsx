import { BookOpen, Clock, FileDown } from 'lucide';
import type { ReactNode } from 'react';
import type * as Resources from '@shared/resources';
import { BookCover } from '@/components/ui/artwork/BookCover';
import { Landscape } from '@/components/ui/artwork/Landscape';
import { EntryCard } from '@/components/catalogue/EntryCard';
import { Icon } from '@/components/ui/Icon';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { Badge } from '@/components/ui/Chip';
import { inLanguage } from '@/components/ui/locale';
import { paths } from '@/services/paths';
import { FileBadge } from './Download';
import { topicIcon } from './topics';

/** Leaves the picture out, where kinds are mixed. */
interface Compact {
  compact?: boolean;
}

export function TopicBadge({ topic }: { topic: Resources.Topic | null }): ReactNode {
  const { t } = useTranslation('resources');
  return topic && <Badge>{t(`option.topic.${topic}`)}</Badge>;
}

export function ReadingTime({ post }: { post: Resources.PostCard }): ReactNode {
  const { t } = useTranslation('resources');
  return (
    <Badge tone="plain">
      <Icon of={Clock} size={14} />
      {t('minutes', { count: post.readingMinutes })}
    </Badge>
  );
}

export function PostCard({ post, compact }: { post: Resources.PostCard } & Compact): ReactNode {
  const { t } = useTranslation('resources');
  return (
    <EntryCard
      entry={post}
      href={paths.post(post.slug)}
      icon={topicIcon(post.topic)}
      {...(compact
        ? { kicker: t('kinds.blogs.one') }
        : { picture: post.thumbnail, art: <Landscape slug={post.slug} /> })}
    >
      <TopicBadge topic={post.topic} />
      <ReadingTime post={post} />
    </EntryCard>
  );
}

export function BookCard({ book, compact }: { book: Resources.BookCard } & Compact): ReactNode {
  const { t } = useTranslation('resources');
  const format = useFormat();
  const authors = <span {...inLanguage(book.lang)}>{format.list(book.authors)}</span>;
  return (
    <EntryCard
      entry={book}
      href={paths.book(book.slug)}
      icon={BookOpen}
      {...(compact ? { kicker: t('kinds.books.one') } : { kicker: authors, art: <BookCover book={book} /> })}
    >
      <TopicBadge topic={book.topic} />
      {book.language && <Badge tone="plain">{t(`book.writtenIn.${book.language}`)}</Badge>}
    </EntryCard>
  );
}

export function DocumentCard({ document }: { document: Resources.DocumentCard }): ReactNode {
  const { t } = useTranslation('resources');
  return (
    <EntryCard
      entry={document}
      href={paths.document(document.slug)}
      icon={FileDown}
      emblem={document.icon}
      kicker={t('kinds.documents.one')}
    >
      <TopicBadge topic={document.topic} />
      {document.media && <FileBadge file={document.media} />}
    </EntryCard>
  );
}
