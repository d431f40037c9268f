import { FileDown, ListChecks } from 'lucide';
import type { ReactNode } from 'react';
import type { PortalDocument } from '@shared/resources';
import { Landscape } from '@/components/ui/artwork/Landscape';
import { EntryBadges } from '@/components/catalogue/EntryCard';
import { Keywords } from '@/components/catalogue/Keywords';
import { FavoriteButton } from '@/components/catalogue/FavoriteButton';
import { PageHead } from '@/components/ui/PageHead';
import { Page, Row, Section, WithAside } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { PageHeader } from '@/components/ui/PageHeader';
import { BulletList, RichText } from '@/components/ui/Text';
import { useTranslation } from '@/components/ui/texts';
import { listPath } from '@/services/paths';
import { Download } from './Download';
import { SubjectLinks } from './SubjectLinks';

export function DocumentScreen({ document }: { document: PortalDocument }): ReactNode {
  const { t } = useTranslation('resources');
  const { title, lang, media, contents } = document;
  return (
    <Page>
      <PageHead
        title={title}
        description={document.summary}
        entry={document}
        image={document.banner}
        schema={{ '@type': 'DigitalDocument', inLanguage: lang }}
      />
      <PageHeader
        title={title}
        lang={lang}
        icon={FileDown}
        back={{ href: listPath('documents'), label: t('kinds.documents.all') }}
        intro={<RichText html={document.description} lang={lang} />}
      >
        <Row>
          {media ? (
            <Download kind="documents" entry={document} file={media} />
          ) : (
            <Notice>{t('noFile')}</Notice>
          )}
          <EntryBadges entry={document} />
          <FavoriteButton entry={document} labelled />
        </Row>
      </PageHeader>
      <WithAside aside={<Landscape slug={document.slug} picture={document.banner} />}>
        {contents.length > 0 && (
          <Section panel title={t('contents')} icon={ListChecks}>
            <BulletList items={contents} lang={lang} />
          </Section>
        )}
        <SubjectLinks entry={document} />
      </WithAside>
      <Keywords entry={document} />
    </Page>
  );
}
