import { Compass, Hexagon, type IconNode, Lightbulb, ListOrdered, NotebookPen, WifiOff } from 'lucide';
import { useRouter } from 'next/router';
import { type ReactNode, useEffect, useState } from 'react';
import { localisedPath } from '@shared/locales';
import { Button, ButtonAnchor } from '@/components/ui/Button';
import { EmptyState } from '@/components/ui/EmptyState';
import { useFrame } from '@/components/ui/frame';
import { Page, Section } from '@/components/ui/Layout';
import { useLocale } from '@/components/ui/locale';
import { PageHead } from '@/components/ui/PageHead';
import { ReachPerson } from '@/components/ui/ReachPerson';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { pathOf } from '@/services/query';
import { useRestored } from '@/store';
import styles from './Offline.module.css';

const PAGES: { path: string; name: string; icon: IconNode }[] = [
  { path: paths.careerTest, name: 'common:menu.careerTest', icon: Compass },
  { path: paths.itsn, name: 'common:menu.itsn', icon: Hexagon },
  { path: paths.eta, name: 'common:menu.eta', icon: Lightbulb },
  { path: paths.studyPlan, name: 'page.marks', icon: NotebookPen },
  { path: paths.savedPlan, name: 'page.list', icon: ListOrdered },
];

/** The pages that this browser has a copy of. */
function useCopied(): typeof PAGES {
  const locale = useLocale();
  const [copied, setCopied] = useState<typeof PAGES>([]);
  useEffect(() => {
    if (!('caches' in window)) return;
    void Promise.all(PAGES.map(({ path }) => caches.match(localisedPath(path, locale)))).then((copies) =>
      setCopied(PAGES.filter((_, index) => copies[index])),
    );
  }, [locale]);
  return copied;
}

/** The worker shows it at the address of any page that it cannot open. */
export function OfflineScreen(): ReactNode {
  const { t } = useTranslation('offline');
  const locale = useLocale();
  const copied = useCopied();
  const { asPath } = useRouter();
  const { isCopy } = useFrame();
  const restored = useRestored();

  // Back can bring this screen to that address again once the line has returned.
  useEffect(() => {
    if (restored && !isCopy && pathOf(asPath) !== paths.offline) location.reload();
  }, [restored, isCopy, asPath]);

  return (
    <Page narrow>
      <PageHead title={t('page.title')} path={paths.offline} unlisted />
      <EmptyState heading="h1" icon={WifiOff} title={t('page.title')} text={t('page.text')}>
        <Button variant="outline" onClick={() => location.reload()}>
          {t('errors:page.retry')}
        </Button>
      </EmptyState>
      {copied.length > 0 && (
        <Section title={t('page.opens')}>
          <ul className={styles.links}>
            {copied.map(({ path, name, icon }) => (
              <li key={path}>
                <ButtonAnchor href={localisedPath(path, locale)} icon={icon}>
                  {t(name)}
                </ButtonAnchor>
              </li>
            ))}
          </ul>
        </Section>
      )}
      <ReachPerson />
    </Page>
  );
}
