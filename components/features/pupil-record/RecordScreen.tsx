import { Footprints, NotebookPen, ShieldCheck, Trash2, UserRound } from 'lucide';
import dynamic from 'next/dynamic';
import { type ReactNode, useState } from 'react';
import type { Outcome } from '@shared/outcomes';
import { hasMarks, type Situation } from '@shared/pupil-record';
import type { SchoolSubject } from '@shared/studies';
import { Button, ButtonLink } from '@/components/ui/Button';
import { Badge } from '@/components/ui/Chip';
import { ErrorNotice } from '@/components/ui/ErrorNotice';
import { Page, Row, Section, SmallPrint, WithAside } from '@/components/ui/Layout';
import { useLocale } from '@/components/ui/locale';
import { PageHead } from '@/components/ui/PageHead';
import { PageHeader } from '@/components/ui/PageHeader';
import { showToast } from '@/components/ui/requests/notices';
import { Unseen } from '@/components/ui/requests/on-demand';
import { type Read, useRead } from '@/components/ui/requests/useRead';
import { useWrite } from '@/components/ui/requests/useWrite';
import { BulletList } from '@/components/ui/Text';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { paths } from '@/services/paths';
import { eraseRecord, getSituation } from '@/services/pupil-record';
import { useAppDispatch } from '@/store';
import { recordSeen } from '@/store/record';
import { subjectsCleared } from '@/store/subjects';
import { Answers } from './Answers';
import Outcomes from './Outcomes';
import { RecordForm } from './RecordForm';

const ConfirmDialog = dynamic(() => import('@/components/ui/ConfirmDialog'), { ssr: false, loading: Unseen });

function Withdraw({ situation, onErased }: { situation: Read<Situation>; onErased: () => void }): ReactNode {
  const { t } = useTranslation('record');
  const dispatch = useAppDispatch();
  const [confirming, setConfirming] = useState(false);
  const erase = useWrite(
    async (cms) => {
      situation.show(await eraseRecord(cms));
      dispatch(subjectsCleared());
      dispatch(recordSeen(null));
      showToast({ text: t('withdraw.done') });
      onErased();
    },
    { inline: true },
  );
  return (
    <Row>
      <Button variant="outline" size="small" icon={Trash2} onClick={() => setConfirming(true)}>
        {t('withdraw.button')}
      </Button>
      {confirming && (
        <ConfirmDialog
          title={t('withdraw.title')}
          confirmLabel={t('withdraw.confirm')}
          busy={erase.busy}
          onConfirm={() => void erase.run()}
          onClose={() => setConfirming(false)}
        >
          <p>{t('withdraw.text')}</p>
          <ErrorNotice error={erase.error} />
        </ConfirmDialog>
      )}
    </Row>
  );
}

export function RecordScreen({
  loaded,
  subjects,
  outcomes,
}: {
  loaded: Situation;
  subjects: SchoolSubject[];
  outcomes: Outcome[];
}): ReactNode {
  const { t } = useTranslation('record');
  const locale = useLocale();
  const format = useFormat();
  const situation = useRead(['situation'], getSituation, { initial: loaded });
  // The form starts afresh after each, so that nothing erased stays in it.
  const [erasures, setErasures] = useState(0);
  const { record, isAdult } = situation.data;
  const isMarked = record !== null && hasMarks(record);

  const privacy = (
    <Section panel title={t('privacy.title')} icon={ShieldCheck}>
      <BulletList
        lang={locale}
        items={['use', 'others', 'never', 'erase'].map((name) => t(`privacy.${name}`))}
      />
      {record && <SmallPrint>{t('privacy.agreedAt', { date: format.date(record.agreedAt) })}</SmallPrint>}
      {record && <Withdraw situation={situation} onErased={() => setErasures(erasures + 1)} />}
    </Section>
  );
  return (
    <Page>
      <PageHead title={t('title')} unlisted />
      <PageHeader
        title={t('title')}
        intro={t('intro')}
        icon={NotebookPen}
        back={{ href: paths.personalHome, label: t('common:menu.home') }}
      />
      <WithAside aside={privacy}>
        <Section panel title={t('about')} icon={UserRound}>
          <RecordForm key={erasures} situation={situation} />
          {record && (
            <Row>
              <ButtonLink href={paths.personalHome} variant="outline" icon={Footprints}>
                {t('nextSteps')}
              </ButtonLink>
            </Row>
          )}
        </Section>
        {(!isAdult || isMarked || record?.audiences) && (
          <Section
            panel
            title={t('marks.title')}
            icon={NotebookPen}
            intro={isMarked ? undefined : t('marks.none')}
          >
            {isMarked && (
              <Row>
                <Badge tone="amber">{t(`common:record.marksKind.${record.marksKind}`)}</Badge>
              </Row>
            )}
            {record && <Answers applicant={{ ...record, gender: null, wilayat: null }} subjects={subjects} />}
            <Row>
              <ButtonLink href={paths.studyPlan} variant="outline" size="small">
                {t('marks.open')}
              </ButtonLink>
              <ButtonLink href={paths.subjects} variant="outline" size="small">
                {t('wanted')}
              </ButtonLink>
            </Row>
          </Section>
        )}
        <Outcomes outcomes={outcomes} />
      </WithAside>
    </Page>
  );
}
