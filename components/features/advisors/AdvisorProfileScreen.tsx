import { CalendarClock, PenLine, UserRound } from 'lucide';
import type { ReactNode } from 'react';
import { isolated } from '@shared/isolates';
import { Avatar } from '@/components/ui/Avatar';
import { ButtonLink } from '@/components/ui/Button';
import { Badge } from '@/components/ui/Chip';
import { useFrame } from '@/components/ui/frame';
import { Columns, Page, Row, Section, SmallPrint } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { inLanguage } from '@/components/ui/locale';
import { Notice } from '@/components/ui/Notice';
import { PageHead } from '@/components/ui/PageHead';
import { PageHeader } from '@/components/ui/PageHeader';
import { FactList } from '@/components/ui/Text';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { paths } from '@/services/paths';
import type { AdvisorProfilePage } from '@/services/server/load-advisors';
import styles from './Advisors.module.css';

export function AdvisorProfileScreen({ advisor, field }: AdvisorProfilePage): ReactNode {
  const { t } = useTranslation('advisors');
  const format = useFormat();
  const isClosed = useFrame().site.consultationsClosed;
  const { slug, name, photo, gender, languages, fields, intro, demo, times } = advisor;
  const wish = { field: field ?? undefined, advisor: slug };
  const facts = [
    { label: t('fields'), value: fields.map(({ title }) => title).join(' · ') },
    { label: t('languages'), value: languages.map((code) => t(`language.${code}`)).join(' · ') },
  ];
  return (
    <Page>
      <PageHead title={name} description={intro.text} unlisted={demo} />
      <PageHeader
        title={isolated(name)}
        intro={t(`role.${gender ?? 'unsaid'}`)}
        back={{ href: paths.advisors({ field: wish.field }), label: t('title') }}
      >
        <Row>
          <Avatar name={name} picture={photo} size={112} />
          {demo && <Badge tone="amber">{t('demo')}</Badge>}
        </Row>
      </PageHeader>
      <Columns>
        <Section panel title={t('about')} icon={UserRound}>
          <p className={styles.intro} {...inLanguage(intro.lang)}>
            {intro.text}
          </p>
          <FactList facts={facts} />
        </Section>
        {isClosed ? (
          <Notice>{t('common:maintenance.text')}</Notice>
        ) : (
          <Section panel title={t('times')} icon={CalendarClock}>
            {times.length === 0 ? (
              <p>{t('noneFree')}</p>
            ) : (
              <>
                <ul className={styles.times}>
                  {times.map(({ documentId, startsAt }) => (
                    <li key={documentId}>
                      <Link href={paths.bookWith(wish, documentId)} rel="nofollow">
                        <b>{format.time(startsAt)}</b> <span>{format.day(startsAt)}</span>
                      </Link>
                    </li>
                  ))}
                </ul>
                <SmallPrint>{t('zone', { zone: format.zone() })}</SmallPrint>
              </>
            )}
            <Row>
              <ButtonLink href={paths.bookWith(wish)} variant="accent">
                {t(times.length > 0 ? 'book' : 'wait')}
              </ButtonLink>
              {times.length === 0 && (
                <ButtonLink href={paths.bookWith({ field: wish.field })} variant="outline">
                  {t('firstFree')}
                </ButtonLink>
              )}
              <ButtonLink href={paths.ask({ field: wish.field })} variant="outline" icon={PenLine}>
                {t('common:menu.ask')}
              </ButtonLink>
            </Row>
          </Section>
        )}
      </Columns>
    </Page>
  );
}
