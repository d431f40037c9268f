import type { ReactNode } from 'react';
import type { Post } from '@shared/resources';
import { sourceInLine } from '@shared/sources';
import { Landscape } from '@/components/ui/artwork/Landscape';
import { EntryBadges } from '@/components/catalogue/EntryCard';
import { Keywords } from '@/components/catalogue/Keywords';
import { FavoriteButton } from '@/components/catalogue/FavoriteButton';
import { PageHead } from '@/components/ui/PageHead';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { Page, Panel, Row, SmallPrint, WithAside } from '@/components/ui/Layout';
import { PageHeader } from '@/components/ui/PageHeader';
import { ShareActions } from '@/components/ui/ShareActions';
import { SourceNote } from '@/components/ui/SourceNote';
import { RichText } from '@/components/ui/Text';
import { listPath } from '@/services/paths';
import { Article } from './Article';
import { ReadingTime, TopicBadge } from './ResourceCards';
import { SubjectLinks } from './SubjectLinks';
import { topicIcon } from './topics';

export function PostScreen({ post }: { post: Post }): ReactNode {
  const { t } = useTranslation('resources');
  const format = useFormat();
  const picture = post.banner ?? post.thumbnail;
  return (
    <Page>
      <PageHead
        title={post.title}
        description={post.summary}
        entry={post}
        image={picture}
        schema={{
          '@type': 'Article',
          headline: post.title,
          inLanguage: post.lang,
          dateModified: post.publishedAt,
        }}
      />
      <PageHeader
        title={post.title}
        lang={post.lang}
        icon={topicIcon(post.topic)}
        back={{ href: listPath('blogs'), label: t('kinds.blogs.all') }}
        intro={<RichText html={post.description} lang={post.lang} />}
      >
        <Row>
          <TopicBadge topic={post.topic} />
          <ReadingTime post={post} />
          <EntryBadges entry={post} />
          <FavoriteButton entry={post} labelled />
        </Row>
      </PageHeader>
      <WithAside aside={<SubjectLinks entry={post} />}>
        <Panel>
          <Landscape slug={post.slug} picture={picture} />
          <Article content={post.content} lang={post.lang} />
          <SourceNote sources={post.sources.map(sourceInLine)} />
          <SmallPrint>{t('updated', { date: format.date(post.publishedAt) })}</SmallPrint>
          <ShareActions />
        </Panel>
      </WithAside>
      <Keywords entry={post} />
    </Page>
  );
}
