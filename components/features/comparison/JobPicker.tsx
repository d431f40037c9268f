import { Plus } from 'lucide';
import { useRouter } from 'next/router';
import type { ReactNode, SubmitEvent } from 'react';
import type { JobCard } from '@shared/jobs';
import { COMPARED_JOBS } from '@shared/limits';
import { ChipLink } from '@/components/ui/Chip';
import { Icon } from '@/components/ui/Icon';
import { Row, Section } from '@/components/ui/Layout';
import { SearchField } from '@/components/ui/SearchField';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { withQuery } from '@/services/query';
import styles from './Comparison.module.css';

interface JobPickerProps {
  chosen: string[];
  searched: string;
  candidates: JobCard[];
}

export function JobPicker({ chosen, searched, candidates }: JobPickerProps): ReactNode {
  const { t } = useTranslation('comparison');
  const router = useRouter();

  function search(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const q = String(new FormData(event.currentTarget).get('q')).trim();
    void router.push(withQuery(paths.comparison(), { jobs: chosen, q }), undefined, { scroll: false });
  }

  const outcome = candidates.length > 0 ? 'found' : 'noneFound';
  const isOptional = chosen.length >= COMPARED_JOBS.min && !searched;
  return (
    <Section panel title={t(`pick.${Math.min(chosen.length, 2)}`)} className="screen-only">
      <form onSubmit={search}>
        <input type="hidden" name="jobs" value={chosen.join(',')} />
        <SearchField
          key={chosen.join()}
          name="q"
          defaultValue={searched}
          aria-label={t('searchLabel')}
          placeholder={t('searchHint')}
          submitLabel={t('search')}
        />
      </form>
      <p role="status">{t(searched ? outcome : 'suggested')}</p>
      <Row className={isOptional ? styles.oneLine : undefined}>
        {candidates.map(({ slug, title, lang }) => (
          <ChipLink
            key={slug}
            href={paths.comparison([...chosen, slug])}
            scroll={false}
            aria-label={t('add', { title })}
          >
            <Icon of={Plus} size={16} />
            <bdi lang={lang}>{title}</bdi>
          </ChipLink>
        ))}
      </Row>
    </Section>
  );
}
