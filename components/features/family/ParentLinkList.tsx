import { Ban, Link2 } from 'lucide';
import type { ReactNode } from 'react';
import { PARENT_TICKS, type ParentLink } from '@shared/parent-pages';
import { Button } from '@/components/ui/Button';
import { Row, Section, SmallPrint } from '@/components/ui/Layout';
import type { Read } from '@/components/ui/requests/useRead';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { useHydrated } from '@/components/ui/useHydrated';
import { withdrawParentLink } from '@/services/family';
import styles from './Family.module.css';

export function ParentLinkList({ links }: { links: Read<ParentLink[]> }): ReactNode {
  const { t } = useTranslation('parent-link');
  const [format, hydrated] = [useFormat(), useHydrated()];
  // It stays on the screen until the portal has stopped it.
  const withdraw = useWrite((cms, link: string) => withdrawParentLink(cms, link).then(links.show), {
    removed: () => t('withdrawn'),
  });
  const at = (instant: string) => ({ day: format.date(instant), time: format.time(instant) });

  if (links.data.length === 0) return null;
  return (
    <Section panel title={t('live')} intro={t('zone', { zone: format.zone() })} icon={Link2}>
      {links.data.map(({ documentId, shows, createdAt, expiresAt, openedAt }) => (
        <div key={documentId} className={styles.appointment}>
          <b id={`link-${documentId}`}>
            {format.list(PARENT_TICKS.filter((name) => shows[name]).map((name) => t(`part.${name}`)))}
          </b>
          <SmallPrint>{`${t('made', at(createdAt))} ${t('ends', at(expiresAt))}`}</SmallPrint>
          <p>{openedAt ? t('opened', at(openedAt)) : t('unopened')}</p>
          <Row>
            <Button
              variant="outline"
              size="small"
              icon={Ban}
              disabled={!hydrated}
              busy={withdraw.busy}
              aria-describedby={`link-${documentId}`}
              onClick={() => withdraw.run(documentId)}
            >
              {t('withdraw')}
            </Button>
          </Row>
        </div>
      ))}
    </Section>
  );
}
