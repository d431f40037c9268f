import { ExternalLink, type IconNode } from 'lucide';
import type { ComponentProps, ReactNode } from 'react';
import type { Media } from '@shared/catalogue';
import type { AcademicProfile } from '@shared/studies';
import { EntryBadges } from '@/components/catalogue/EntryCard';
import { FavoriteButton } from '@/components/catalogue/FavoriteButton';
import { PageHead } from '@/components/ui/PageHead';
import { ButtonLink } from '@/components/ui/Button';
import { Banner, Page, Row } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { PageHeader } from '@/components/ui/PageHeader';
import { RichText } from '@/components/ui/Text';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import styles from './Studies.module.css';

interface StudyPageProps {
  entry: AcademicProfile;
  list: 'programmes' | 'certificates' | 'institutions';
  icon: IconNode;
  /** What tells it from others of its name, under the heading and in the browser's tab. */
  subtitle?: string;
  schema: ComponentProps<typeof PageHead>['schema'];
  logo?: Media | null;
  banner?: Media | null;
  actions?: ReactNode;
  children: ReactNode;
}

/** What the pages of a programme, a certificate and an institution have in common. */
export function StudyPage({
  entry,
  list,
  icon,
  subtitle,
  schema,
  logo,
  banner,
  actions,
  children,
}: StudyPageProps): ReactNode {
  const { t } = useTranslation('studies');
  return (
    <Page>
      <PageHead
        title={subtitle ? `${entry.title} · ${subtitle}` : entry.title}
        description={entry.summary}
        path={paths.study(entry.slug)}
        entry={entry}
        image={banner ?? logo}
        schema={schema}
      />
      <PageHeader
        title={entry.title}
        lang={entry.lang}
        icon={icon}
        back={{ href: paths[list], label: t(`${list}.all`) }}
        intro={
          <>
            {subtitle && <p>{subtitle}</p>}
            {entry.description && <RichText html={entry.description} lang={entry.lang} />}
          </>
        }
      >
        <Row>
          {logo && <img className={styles.logo} src={logo.url} alt={logo.alt} />}
          {actions}
          {entry.website && (
            <ButtonLink
              href={entry.website}
              rel="noreferrer"
              variant="outline"
              size="small"
              icon={ExternalLink}
            >
              {t('website')}
            </ButtonLink>
          )}
          <FavoriteButton entry={entry} labelled />
          <EntryBadges entry={entry} />
        </Row>
      </PageHeader>
      {entry.sample && <Notice>{t('sampleNotice')}</Notice>}
      {'retired' in entry && entry.retired && <Notice>{t('retired.notice')}</Notice>}
      <Banner image={banner} />
      {children}
    </Page>
  );
}
