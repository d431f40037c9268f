import { Compass, RotateCcw, Send } from 'lucide';
import type { ReactNode } from 'react';
import { needsOfScale } from '@shared/scales';
import { useViewer } from '@/components/ui/frame';
import { PageHead } from '@/components/ui/PageHead';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { Pathways } from '@/components/catalogue/pathways/Pathways';
import { ListenButton } from '@/components/features/scales/ListenButton';
import { ReadingAids } from '@/components/features/scales/ReadingAids';
import { ButtonLink } from '@/components/ui/Button';
import { FileButton } from '@/components/ui/FileButton';
import { Page, Row, SmallPrint } from '@/components/ui/Layout';
import { useLocale } from '@/components/ui/locale';
import { PageHeader } from '@/components/ui/PageHeader';
import { useCamePastSchool } from '@/components/ui/session/past-school';
import { paths } from '@/services/paths';
import type { Result } from '@/services/server/load-result';
import { InterestResult } from './InterestResult';
import { KeepResult } from './KeepResult';
import { SharedResultScreen } from './SharedResultScreen';
import { TraitsResult } from './TraitsResult';

const visibleLines = (): string[] =>
  [...document.querySelectorAll<HTMLElement>('main :is(h1, h2, h3, h4, p, li:not(:has(p)))')].map(
    ({ innerText }) => innerText,
  );

function OwnResultScreen(result: Result): ReactNode {
  const { t } = useTranslation('results');
  const locale = useLocale();
  const viewer = useViewer();
  const format = useFormat();
  const { interests, takenAt, scale } = result.attempt;
  const camePastSchool = useCamePastSchool();
  const isAdult = viewer ? result.isAdult : camePastSchool;
  const title = t('title');
  const first = interests?.leading.filter(({ rank }) => rank === 1) ?? [];
  const names = format.list(first.map(({ code }) => t(`common:environment.${code}`)));

  return (
    <Page data-environment={first.length === 1 ? first[0]?.code : undefined}>
      <PageHead title={title} unlisted />
      <PageHeader
        title={title}
        intro={interests ? t('headline', { count: first.length, names }) : t('traitsHeadline')}
        icon={Compass}
      >
        <SmallPrint>
          {format.date(takenAt)} · {t('scales:notValidated')}
        </SmallPrint>
        {!viewer && (
          <SmallPrint className="screen-only">
            {t('scales:keep.brief')} <a href="#keep">{t('scales:keep.how')}</a>
          </SmallPrint>
        )}
        <Row className="screen-only">
          {first.length > 0 && (
            <ButtonLink href="#matches" variant="accent" size="small">
              {t('seeMatches')}
            </ButtonLink>
          )}
          <FileButton path={`/scale-attempts/${result.attempt.documentId}/result.pdf`} />
          <ListenButton lang={locale} partsToRead={visibleLines} />
          {!isAdult && (
            <ButtonLink href={paths.sendToParent} variant="outline" size="small" icon={Send}>
              {t('toParent')}
            </ButtonLink>
          )}
          <ButtonLink href={paths.scale(scale)} variant="outline" size="small" icon={RotateCcw}>
            {t('retake')}
          </ButtonLink>
        </Row>
      </PageHeader>
      {interests ? (
        <InterestResult {...result} interests={interests} />
      ) : (
        <TraitsResult attempt={result.attempt} />
      )}
      <KeepResult attempt={result.attempt} />
      {first.length > 0 && <Pathways isAdult={isAdult} />}
      <ReadingAids
        open={needsOfScale(scale) !== undefined}
        offered={['largeText', 'highContrast', 'readAloud']}
      />
    </Page>
  );
}

export const ResultScreen = (result: Result): ReactNode =>
  result.attempt.sharedBy ? <SharedResultScreen {...result} /> : <OwnResultScreen {...result} />;
