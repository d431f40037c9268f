import { Ear, Glasses, Hexagon, type IconNode } from 'lucide';
import type { ReactNode } from 'react';
import { type Needs, NEEDS, type Scale, scaleForNeeds } from '@shared/scales';
import { CardGrid, EntryCard } from '@/components/catalogue/EntryCard';
import { ButtonLink } from '@/components/ui/Button';
import { PageHead } from '@/components/ui/PageHead';
import { Page, Row, Section } from '@/components/ui/Layout';
import { useLocale } from '@/components/ui/locale';
import { PageHeader } from '@/components/ui/PageHeader';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import type { KnownRespondent } from '@/services/server/load-scale';
import { ReadingAids } from './ReadingAids';
import { ScaleScreen } from './ScaleScreen';

const ICONS: Record<Needs, IconNode> = { general: Hexagon, blind: Ear, 'visually-impaired': Glasses };

/** The interests and environments scale: a choice of form, then that form. */
export function NeedsScreen({ scale, known }: { scale: Scale | null; known: KnownRespondent }): ReactNode {
  const { t } = useTranslation('scales');
  const lang = useLocale();
  if (scale) return <ScaleScreen key={scale.slug} scale={scale} known={known} />;

  return (
    <Page narrow>
      <PageHead title={t('needs.title')} description={t('needs.intro')} />
      <PageHeader title={t('needs.title')} intro={t('needs.intro')} icon={Hexagon} />
      <Section title={t('needs.choose')} intro={t('needs.sameCareers')}>
        {known.needs && (
          <Row>
            <ButtonLink href={paths.scale(scaleForNeeds(known.needs))} variant="accent">
              {t('needs.last')}
            </ButtonLink>
          </Row>
        )}
        <CardGrid single>
          {NEEDS.map((needs) => (
            <EntryCard
              key={needs}
              entry={{
                documentId: needs,
                slug: needs,
                lang,
                title: t(`needs.${needs}.title`),
                summary: t(`needs.${needs}.text`),
              }}
              href={paths.scale(scaleForNeeds(needs))}
              icon={ICONS[needs]}
              action={null}
            />
          ))}
        </CardGrid>
      </Section>
      <ReadingAids open offered={['largeText', 'highContrast']} />
    </Page>
  );
}
