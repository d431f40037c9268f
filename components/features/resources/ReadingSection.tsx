import type { ReactNode } from 'react';
import type { Reading } from '@shared/resources';
import { CardGrid } from '@/components/catalogue/EntryCard';
import { Section } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import { BookCard, DocumentCard, PostCard } from './ResourceCards';

/** Its page needs the `resources` namespace. */
export function ReadingSection({ reading: { posts, books, documents } }: { reading: Reading }): ReactNode {
  const { t } = useTranslation('resources');
  if (posts.length + books.length + documents.length === 0) return null;
  return (
    <Section title={t('reading')}>
      <CardGrid>
        {posts.map((post) => (
          <PostCard key={post.documentId} post={post} compact />
        ))}
        {documents.map((document) => (
          <DocumentCard key={document.documentId} document={document} />
        ))}
        {books.map((book) => (
          <BookCard key={book.documentId} book={book} compact />
        ))}
      </CardGrid>
    </Section>
  );
}
