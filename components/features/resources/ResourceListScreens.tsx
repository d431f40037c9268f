import { BookOpen, FileDown, type IconNode, Newspaper } from 'lucide';
import type { ReactNode } from 'react';
import type { Card, CatalogueList } from '@shared/catalogue';
import type * as Resources from '@shared/resources';
import { ListScreen } from '@/components/catalogue/ListScreen';
import { useTranslation } from '@/components/ui/texts';
import { BookCard, DocumentCard, PostCard } from './ResourceCards';
import { ResourceTabs } from './ResourceTabs';

function listScreen<Item extends Card>(
  kind: Resources.ResourceKind,
  icon: IconNode,
  renderCard: (item: Item) => ReactNode,
) {
  return function ResourceListScreen({ list }: { list: CatalogueList<Item> }): ReactNode {
    const { t } = useTranslation('resources');
    return (
      <ListScreen
        list={list}
        namespace="resources"
        title={t(`kinds.${kind}.title`)}
        intro={t(`kinds.${kind}.intro`)}
        icon={icon}
        renderCard={renderCard}
        actions={<ResourceTabs />}
      />
    );
  };
}

export const PostsScreen = listScreen<Resources.PostCard>('blogs', Newspaper, (post) => (
  <PostCard post={post} />
));
export const BooksScreen = listScreen<Resources.BookCard>('books', BookOpen, (book) => (
  <BookCard book={book} />
));
export const DocumentsScreen = listScreen<Resources.DocumentCard>('documents', FileDown, (document) => (
  <DocumentCard document={document} />
));
