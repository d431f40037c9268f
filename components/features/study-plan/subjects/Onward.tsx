import { NotebookPen, Route } from 'lucide';
import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/Button';
import { Row, Section, SmallPrint } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { InPlace } from '@/components/ui/requests/on-demand';
import { ShareActions } from '@/components/ui/ShareActions';
import { useTranslation } from '@/components/ui/texts';
import { useHydrated } from '@/components/ui/useHydrated';
import { paths } from '@/services/paths';
import { withQuery } from '@/services/query';
import type { SubjectsPage } from '@/services/server/load-choosing';
import { choicePath } from '@/services/subject-choice';
import { useAppDispatch } from '@/store';
import { subjectsChosen } from '@/store/subjects';

const KeepChoice = dynamic(() => import('./KeepChoice'), { ssr: false, loading: InPlace });

export function Onward({ choice, situation, isBusy }: SubjectsPage & { isBusy: boolean }): ReactNode {
  const { t } = useTranslation('subjects');
  const dispatch = useAppDispatch();
  const hasScript = useHydrated();
  const { query, subjects, open, goals } = choice;
  const choosable = subjects.filter(({ group }) => group !== 'core');
  const taken = Object.fromEntries(choosable.map(({ slug }) => [slug, query.subjects.includes(slug)]));
  // The marks form fills itself from a record that has them, with its marks too.
  const kept = situation?.record?.subjects;
  const isKept = kept && choosable.every(({ slug }) => taken[slug] === slug in kept);

  return (
    <Section panel id="onward" title={t('onward.title')} icon={Route} className="screen-only">
      {!open && goals.length === 0 && <p>{t('onward.nothing')}</p>}
      {situation && <KeepChoice choice={choice} loaded={situation} isBusy={isBusy} />}
      {open && (
        <Row>
          <ButtonLink
            href={hasScript ? paths.studyPlan : withQuery(paths.studyPlan, { marks: query.subjects })}
            variant="accent"
            icon={NotebookPen}
            onClick={() => isKept || dispatch(subjectsChosen(taken))}
          >
            {t('onward.marks')}
          </ButtonLink>
        </Row>
      )}
      {!situation && (
        <SmallPrint>
          <Link href={paths.signIn(`${choicePath(query)}#onward`)} rel="nofollow">
            {t('onward.signIn')}
          </Link>
        </SmallPrint>
      )}
      <ShareActions />
    </Section>
  );
}
