import { Clock, MailOpen, UsersRound } from 'lucide';
import type { ReactNode } from 'react';
import type { OpenedParentLink } from '@shared/parent-pages';
import { LanguageToggle } from '@/components/shell/LanguageToggle';
import { Logo } from '@/components/shell/Logo';
import { Button, ButtonLink } from '@/components/ui/Button';
import { EmptyState } from '@/components/ui/EmptyState';
import { Page, Row, SmallPrint } from '@/components/ui/Layout';
import { PageHead } from '@/components/ui/PageHead';
import { PageHeader } from '@/components/ui/PageHeader';
import { PrintButton } from '@/components/ui/ShareActions';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { useHydrated } from '@/components/ui/useHydrated';
import { paths } from '@/services/paths';
import styles from './Family.module.css';
import { ParentLetter } from './ParentLetter';

function Content({ link }: { link: OpenedParentLink | null }): ReactNode {
  const { t } = useTranslation('parent');
  const [format, hydrated] = [useFormat(), useHydrated()];
  if (!link)
    return (
      <EmptyState heading="h1" icon={Clock} title={t('ended.title')} text={t('ended.text')}>
        <ButtonLink href={paths.home} variant="outline">
          {t('ended.visit')}
        </ButtonLink>
      </EmptyState>
    );
  // A robot that fetches the link gets no further than this, whatever it calls itself.
  if (!link.page)
    return (
      <EmptyState heading="h1" icon={MailOpen} title={t('title')} text={t('cover.text')}>
        <form method="get">
          <Button type="submit" name="open" value="1" variant="accent" size="large">
            {t('cover.open')}
          </Button>
        </form>
      </EmptyState>
    );
  return (
    <>
      <PageHeader title={t('title')} intro={t('about')} icon={UsersRound}>
        <SmallPrint>{t('until', { day: format.day(link.expiresAt) })}</SmallPrint>
      </PageHeader>
      <ParentLetter page={link.page} />
      <Row className="screen-only">
        {hydrated && <PrintButton />}
        <ButtonLink href={paths.signUpAs('guardian', paths.family)} variant="quiet" size="small">
          {t('follow')}
        </ButtonLink>
      </Row>
    </>
  );
}

/** The head is the same for every link, live or not, since chat apps show it. */
export function ParentPageScreen({ link }: { link: OpenedParentLink | null }): ReactNode {
  const { t } = useTranslation('parent');
  return (
    <Page narrow>
      <PageHead title={t('title')} description={t('description')} unlisted />
      <Row className={`${styles.masthead} screen-only`}>
        <Logo />
        <LanguageToggle />
      </Row>
      <Content link={link} />
    </Page>
  );
}
