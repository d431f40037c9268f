import { CalendarHeart, PenLine, UsersRound } from 'lucide';
import type { ReactNode } from 'react';
import type { AdvisorCard } from '@shared/advisors';
import { localisedPath } from '@shared/locales';
import { Avatar } from '@/components/ui/Avatar';
import { Button, ButtonLink } from '@/components/ui/Button';
import { Badge } from '@/components/ui/Chip';
import { EmptyState } from '@/components/ui/EmptyState';
import { useFrame } from '@/components/ui/frame';
import { Page, Row, SmallPrint } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { inLanguage, useLocale } from '@/components/ui/locale';
import { Notice } from '@/components/ui/Notice';
import { PageHead } from '@/components/ui/PageHead';
import { PageHeader } from '@/components/ui/PageHeader';
import { Pagination } from '@/components/ui/Pagination';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { paths } from '@/services/paths';
import type { AdvisorsPage } from '@/services/server/load-advisors';
import styles from './Advisors.module.css';
import { WishFilters } from './WishFilters';

export function AdvisorsScreen({ wish, fields, list }: AdvisorsPage): ReactNode {
  const { t } = useTranslation('advisors');
  const [format, locale] = [useFormat(), useLocale()];
  const isOpen = !useFrame().site.consultationsClosed;
  const { pagination } = list.meta;

  function card({ slug, name, photo, languages, fields: own, intro, demo, nextAt }: AdvisorCard): ReactNode {
    const action = t(nextAt ? 'book' : 'wait');
    return (
      <li key={slug} className={styles.card}>
        <div className={styles.person}>
          <Avatar name={name} picture={photo} size={64} />
          <div>
            <h2>
              <Link href={paths.advisorPage(slug, wish.field)}>
                <bdi>{name}</bdi>
              </Link>
            </h2>
            <p>{languages.map((code) => t(`language.${code}`)).join(' · ')}</p>
            {demo && <Badge tone="amber">{t('demo')}</Badge>}
          </div>
        </div>
        <p className={styles.intro} {...inLanguage(intro.lang)}>
          {intro.text}
        </p>
        <p className={styles.fields}>{own.map(({ title }) => title).join(' · ')}</p>
        {isOpen && (
          <>
            <p className={styles.next} data-free={Boolean(nextAt)}>
              <span>{t(nextAt ? 'next' : 'noneFree')}</span>
              {nextAt && <b>{`${format.day(nextAt)} · ${format.time(nextAt)}`}</b>}
            </p>
            <ButtonLink
              href={paths.bookWith({ field: wish.field, advisor: slug })}
              variant={nextAt ? 'primary' : 'outline'}
              aria-label={`${action}: ${name}`}
            >
              {action}
            </ButtonLink>
          </>
        )}
      </li>
    );
  }

  return (
    <Page>
      <PageHead title={t('title')} description={t('intro')} />
      <PageHeader title={t('title')} intro={t('intro')} icon={UsersRound}>
        <Row>
          {isOpen && (
            <ButtonLink href={paths.bookWith(wish)} variant="accent" icon={CalendarHeart}>
              {t('firstFree')}
            </ButtonLink>
          )}
          <ButtonLink href={paths.ask({ field: wish.field })} variant="outline" icon={PenLine}>
            {t('common:menu.ask')}
          </ButtonLink>
        </Row>
      </PageHeader>
      {!isOpen && <Notice>{t('common:maintenance.text')}</Notice>}
      <form
        key={paths.advisors(wish)}
        action={localisedPath(paths.advisors(), locale)}
        autoComplete="off"
        aria-label={t('common:list.filters')}
      >
        <WishFilters wish={wish} fields={fields}>
          <Button type="submit" variant="outline">
            {t('filter.apply')}
          </Button>
        </WishFilters>
      </form>
      {pagination.total === 0 ? (
        <EmptyState icon={UsersRound} title={t('none.title')} text={t('none.text')}>
          {Object.keys(wish).length > 0 && (
            <ButtonLink href={paths.advisors()} variant="outline">
              {t('common:list.clear')}
            </ButtonLink>
          )}
        </EmptyState>
      ) : (
        <>
          <SmallPrint role="status">
            {`${t('count', { count: pagination.total })} · ${t('zone', { zone: format.zone() })}`}
          </SmallPrint>
          <ul className={styles.list}>{list.data.map(card)}</ul>
        </>
      )}
      <Pagination {...pagination} hrefOf={(page) => paths.advisors(wish, page)} />
    </Page>
  );
}
