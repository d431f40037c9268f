import { Bell, BookOpen, CalendarDays, CalendarPlus, ExternalLink, History } from 'lucide';
import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { CENTRE_URL } from '@shared/admission-guide';
import { type AdmissionDate, concerns, type NextAdmissionDate } from '@shared/admission-year';
import { ButtonAnchor, ButtonLink } from '@/components/ui/Button';
import { Badge } from '@/components/ui/Chip';
import { Row, Section, SmallPrint, WithAside } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { inLanguage, useLocale } from '@/components/ui/locale';
import { Notice } from '@/components/ui/Notice';
import { InPlace } from '@/components/ui/requests/on-demand';
import { SourceNote } from '@/components/ui/SourceNote';
import { useTranslation } from '@/components/ui/texts';
import { calendarFileUrl } from '@/services/admission-year';
import { paths } from '@/services/paths';
import type { CalendarPage } from '@/services/server/load-choosing';
import { PlanPage } from '../PlanPage';
import { useDateWording } from './days';
import styles from './Year.module.css';

const ReminderSwitch = dynamic(() => import('./ReminderSwitch'), { ssr: false, loading: InPlace });

function Dates({ dates }: { dates: (AdmissionDate & Partial<NextAdmissionDate>)[] }): ReactNode {
  const { t } = useTranslation('admission-year');
  const when = useDateWording();
  return (
    <ol className={styles.dates}>
      {dates.map((date) => (
        <li key={date.documentId} data-past={!date.edge}>
          <h3 {...inLanguage(date.lang)}>{date.title}</h3>
          <p>
            <b>{when(date)}</b>
          </p>
          <Row>
            <Badge tone="plain">{t(`grades.${date.grades}`)}</Badge>
            {date.edge === 'ends' && <Badge tone="amber">{t('running')}</Badge>}
            {!date.edge && <Badge tone="plain">{t('passed')}</Badge>}
          </Row>
          {date.note && <p {...inLanguage(date.lang)}>{date.note}</p>}
          {date.guide && (
            <Link href={paths.post(date.guide.slug)} {...inLanguage(date.guide.lang)}>
              {date.guide.title}
            </Link>
          )}
          <SourceNote sources={[date.source]} />
        </li>
      ))}
    </ol>
  );
}

export function CalendarScreen({ year: { coming, past, guides }, reminders }: CalendarPage): ReactNode {
  const { t } = useTranslation('admission-year');
  const locale = useLocale();
  const aside = guides.length > 0 && (
    <Section panel title={t('guides')} icon={BookOpen}>
      <ul className={styles.guides}>
        {guides.map(({ slug, title, summary, lang }) => (
          <li key={slug} {...inLanguage(lang)}>
            <Link href={paths.post(slug)}>{title}</Link>
            <SmallPrint>{summary}</SmallPrint>
          </li>
        ))}
      </ul>
    </Section>
  );

  return (
    <PlanPage tab="calendar">
      <WithAside aside={aside}>
        <Section panel title={t('coming')} icon={CalendarDays}>
          {!coming.some(({ grades }) => concerns(grades, '12')) && <Notice>{t('unknown')}</Notice>}
          {coming.length > 0 && <Dates dates={coming} />}
          <p>{t('centre.text')}</p>
          <Row>
            <ButtonAnchor href={CENTRE_URL} variant="accent" size="small" icon={ExternalLink}>
              {t('centre.link')}
            </ButtonAnchor>
          </Row>
        </Section>
        <Section panel title={t('reminders.title')} icon={Bell} className="screen-only">
          {reminders ? (
            <ReminderSwitch loaded={reminders} />
          ) : (
            <Row>
              <ButtonLink href={paths.signIn(paths.calendar)} size="small">
                {t('reminders.signIn')}
              </ButtonLink>
            </Row>
          )}
          <Row>
            <ButtonAnchor
              href={calendarFileUrl(locale)}
              variant="outline"
              size="small"
              icon={CalendarPlus}
              download
            >
              {t('file.label')}
            </ButtonAnchor>
          </Row>
          <SmallPrint>{t('file.hint')}</SmallPrint>
        </Section>
        {past.length > 0 && (
          <Section panel title={t('past.title')} intro={t('past.intro')} icon={History}>
            <Dates dates={past} />
          </Section>
        )}
      </WithAside>
    </PlanPage>
  );
}
