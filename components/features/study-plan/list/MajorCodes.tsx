import { Check, Plus } from 'lucide';
import type { ReactNode } from 'react';
import { type BrowseInput, labelOf, type ListedProgramme } from '@shared/admission-list';
import { RehearsalNotice } from '@/components/features/studies/RehearsalNotice';
import { Button } from '@/components/ui/Button';
import { SmallPrint } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { Pending } from '@/components/ui/Pending';
import { useRead } from '@/components/ui/requests/useRead';
import { useTranslation } from '@/components/ui/texts';
import { getOpenProgrammes } from '@/services/admission-list';
import { paths } from '@/services/paths';
import { choiceOf, idsOf } from './choices';
import { Code, ScoreOf, Verdict } from './LineParts';
import styles from './List.module.css';
import type { ListActions } from './useBrowserList';

interface MajorCodesProps {
  input: BrowseInput & { major?: string };
  list: ListActions;
  announce: (text: string) => void;
}

/** One major's programmes, each with its twin codes under it. */
export function MajorCodes({ input, list, announce }: MajorCodesProps): ReactNode {
  const { t } = useTranslation(['list', 'plan', 'studies']);
  const sets = useRead(['open-programmes', input], (cms) => getOpenProgrammes(cms, input), { steady: true });
  if (!sets.data) return <Pending error={sets.error} onRetry={sets.reload} />;
  const ids = idsOf(list.choices);

  async function toggle(programme: ListedProgramme): Promise<void> {
    const title = labelOf(programme);
    const listed = list.choices[ids.indexOf(programme.documentId)];
    if (listed) list.remove(listed, title);
    else if (await list.add([choiceOf(programme)]))
      announce(t('said.added', { title, rank: ids.length + 1 }));
  }

  function factsOf({ track, qualification, minimumAverage, assessment }: ListedProgramme): string[] {
    return [
      track && t(`studies:option.track.${track}`),
      qualification?.title,
      minimumAverage !== null && t('browse.minimum', { minimum: minimumAverage }),
      ...(assessment?.toCheck.map((doubt) => t(`plan:doubt.${doubt}`)) ?? []),
    ].flatMap((fact) => (fact ? [fact] : []));
  }

  /** What all of a set's codes have in common is said once, where it has the whole width. */
  function twinSet(first: ListedProgramme, twins: ListedProgramme[]): ReactNode {
    const shared = factsOf(first).filter((fact) => twins.every((twin) => factsOf(twin).includes(fact)));
    return (
      <li key={first.documentId}>
        <h4>
          <Link href={paths.study(first.slug)} lang={first.lang}>
            {first.title}
          </Link>{' '}
          <small>{first.where || t('placeUnknown')}</small>
        </h4>
        {shared.length > 0 && <p className={styles.facts}>{shared.join(' · ')}</p>}
        {[first, ...twins].map((programme) =>
          row(programme, [
            ...(programme.title === first.title ? [] : [programme.title]),
            ...factsOf(programme).filter((fact) => !shared.includes(fact)),
          ]),
        )}
      </li>
    );
  }

  function row(programme: ListedProgramme, facts: string[]): ReactNode {
    const { documentId } = programme;
    const rank = ids.indexOf(documentId) + 1;
    return (
      <div key={documentId} className={styles.offered}>
        <p className={styles.facts}>
          <Code programme={programme} /> <Verdict programme={programme} t={t} />{' '}
          <span>{facts.join(' · ')}</span>
        </p>
        <ScoreOf programme={programme} t={t} />
        <Button
          variant={rank > 0 ? 'primary' : 'outline'}
          size="small"
          icon={rank > 0 ? Check : Plus}
          onClick={() => toggle(programme)}
        >
          <span>{rank > 0 ? t('line.rank', { rank }) : t('browse.add')}</span>{' '}
          <span className="visually-hidden">
            {rank > 0 ? t('line.remove', { title: labelOf(programme) }) : labelOf(programme)}
          </span>
        </Button>
      </div>
    );
  }

  return (
    <div className={styles.codes}>
      <ul>{sets.data.map(([first, ...twins]) => first && twinSet(first, twins))} </ul>
      {sets.data.some((set) => set.length > 1) && <SmallPrint>{t('browse.twins')}</SmallPrint>}
      <RehearsalNotice programmes={sets.data.flat()} />
    </div>
  );
}
