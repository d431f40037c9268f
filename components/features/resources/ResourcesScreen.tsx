import { LibraryBig, Lightbulb } from 'lucide';
import type { ReactNode } from 'react';
import type { PostCard as PostCardData, ResourceKind, Tip } from '@shared/resources';
import { Landscape } from '@/components/ui/artwork/Landscape';
import { CardGrid, EntryBadges } from '@/components/catalogue/EntryCard';
import { Link } from '@/components/ui/Link';
import { PageHead } from '@/components/ui/PageHead';
import { ButtonLink } from '@/components/ui/Button';
import { Badge } from '@/components/ui/Chip';
import { EmptyState } from '@/components/ui/EmptyState';
import { Page, Panel, Row, Section, Stack } from '@/components/ui/Layout';
import { inLanguage } from '@/components/ui/locale';
import { PageHeader } from '@/components/ui/PageHeader';
import { useTranslation } from '@/components/ui/texts';
import { listPath, paths } from '@/services/paths';
import type { ResourcesOverview } from '@/services/resources';
import { BookCard, DocumentCard, PostCard, ReadingTime } from './ResourceCards';
import styles from './Resources.module.css';
import { ResourceTabs } from './ResourceTabs';

function FeaturedPost({ post }: { post: PostCardData }): ReactNode {
  const { t } = useTranslation('resources');
  return (
    <Panel className={styles.featured}>
      <Landscape slug={post.slug} picture={post.thumbnail} />
      <Stack className={styles.featuredText}>
        <Row>
          <Badge tone="amber">{t('featured')}</Badge>
          <ReadingTime post={post} />
          <EntryBadges entry={post} />
        </Row>
        <h2 {...inLanguage(post.lang)}>
          <Link href={paths.post(post.slug)}>{post.title}</Link>
        </h2>
        <p {...inLanguage(post.lang)}>{post.summary}</p>
        <ButtonLink href={paths.post(post.slug)} variant="accent">
          {t('read')}
        </ButtonLink>
      </Stack>
    </Panel>
  );
}

function Tips({ tips }: { tips: Tip[] }): ReactNode {
  const { t } = useTranslation('resources');
  return (
    <Section title={t('tips')} icon={Lightbulb}>
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The arrow keys scroll it once it has the focus. */}
      <div className={styles.tips} role="group" aria-label={t('tips')} tabIndex={0}>
        {tips.map(({ slug, title, text, lang }) => (
          <div key={slug} {...inLanguage(lang)}>
            <h3>{title}</h3>
            <p>{text}</p>
          </div>
        ))}
      </div>
    </Section>
  );
}

function Shelf({ kind, children }: { kind: ResourceKind; children: ReactNode[] }): ReactNode {
  const { t } = useTranslation('resources');
  if (children.length === 0) return null;
  const all = (
    <ButtonLink href={listPath(kind)} variant="outline" size="small">
      {t(`kinds.${kind}.all`)}
    </ButtonLink>
  );
  return (
    <Section title={t(`kinds.${kind}.title`)} action={all}>
      <CardGrid>{children}</CardGrid>
    </Section>
  );
}

export function ResourcesScreen({ featured, tips, posts, books, documents }: ResourcesOverview): ReactNode {
  const { t } = useTranslation('resources');
  const isEmpty = !featured && tips.length + books.length + documents.length === 0;
  return (
    <Page>
      <PageHead title={t('title')} description={t('intro')} />
      <PageHeader title={t('title')} intro={t('intro')} icon={LibraryBig}>
        <ResourceTabs />
      </PageHeader>
      {isEmpty && (
        <EmptyState icon={LibraryBig} title={t('emptyTitle')} text={t('emptyText')}>
          <ButtonLink href={paths.jobs}>{t('menu.jobs', { ns: 'common' })}</ButtonLink>
        </EmptyState>
      )}
      {featured && <FeaturedPost post={featured} />}
      {tips.length > 0 && <Tips tips={tips} />}
      <Shelf kind="blogs">
        {posts.map((post) => (
          <PostCard key={post.slug} post={post} />
        ))}
      </Shelf>
      <Shelf kind="documents">
        {documents.map((document) => (
          <DocumentCard key={document.slug} document={document} />
        ))}
      </Shelf>
      <Shelf kind="books">
        {books.map((book) => (
          <BookCard key={book.slug} book={book} />
        ))}
      </Shelf>
    </Page>
  );
}
