import { Compass, Lightbulb } from 'lucide';
import { type ReactNode, useMemo } from 'react';
import { needsOfScale } from '@shared/scales';
import { useViewer } from '@/components/ui/frame';
import { Link } from '@/components/ui/Link';
import { PageHead } from '@/components/ui/PageHead';
import { StartAfresh } from '@/components/ui/session/StartAfresh';
import { Badge } from '@/components/ui/Chip';
import { Page, Row, SmallPrint } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { PageHeader } from '@/components/ui/PageHeader';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import type { ScalePage } from '@/services/server/load-scale';
import { useAppSelector, useRestored } from '@/store';
import { canPersist } from '@/store/persistence';
import { ReadingAids } from './ReadingAids';
import { ScaleQuestions } from './ScaleQuestions';
import { useGuestResults } from './useGuestResults';

export function ScaleScreen({ scale, known }: ScalePage): ReactNode {
  const { t } = useTranslation('scales');
  const ownResult = useAppSelector(({ scales }) => scales.results[scale.slug]);
  // Every result needed a grade, so a browser with none is spared the request.
  const guestResults = useGuestResults(useAppSelector(({ scales }) => scales.respondent.grade !== undefined));
  const lastResult = guestResults.find((result) => result.scale === scale.slug)?.documentId ?? ownResult;
  const restored = useRestored();
  const isBlocked = useMemo(() => restored && !canPersist(), [restored]);
  // A person's answers are wiped with their session, so that the next one at the computer finds none.
  const kept = useViewer() ? 'savedForSession' : 'savedAsYouGo';
  const needs = needsOfScale(scale.slug);

  return (
    <Page narrow>
      <PageHead title={scale.title} description={scale.intro} />
      <PageHeader
        title={scale.title}
        lang={scale.lang}
        intro={scale.intro}
        icon={scale.model === 'traits' ? Lightbulb : Compass}
        back={needs && { href: paths.itsn, label: t('needs.other') }}
      >
        <Row>
          <Badge tone="plain">{t('questions', { count: scale.items.length })}</Badge>
          <Badge tone="plain">{t('noAccount')}</Badge>
          <Badge tone="plain">{t(isBlocked ? 'notSaved' : kept)}</Badge>
        </Row>
        <SmallPrint>{t('notValidated')}</SmallPrint>
      </PageHeader>
      <noscript>
        <Notice>{t('needsScript')}</Notice>
      </noscript>
      <StartAfresh path={paths.scale(scale.slug)} />
      {lastResult && (
        <Notice>
          <p>
            {t('takenBefore')} <Link href={paths.result(lastResult)}>{t('seeLastResult')}</Link>
          </p>
        </Notice>
      )}

      <ReadingAids
        open={needs !== undefined}
        offered={['largeText', 'highContrast', 'oneAtATime', 'readAloud']}
      />
      <ScaleQuestions scale={scale} known={known} />
    </Page>
  );
}
