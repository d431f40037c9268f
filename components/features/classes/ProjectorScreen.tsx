import clsx from 'clsx';
import type { ReactNode } from 'react';
import { CODE_HOURS } from '@shared/classes';
import { Button, ButtonLink } from '@/components/ui/Button';
import { Code } from '@/components/ui/Code';
import { Panel, Row, SmallPrint } from '@/components/ui/Layout';
import { PageHead } from '@/components/ui/PageHead';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { closeJoining, openJoining } from '@/services/classes';
import { paths } from '@/services/paths';
import type { RosterProps } from '@/services/server/load-class';
import styles from './Classes.module.css';
import { useClass, useKeptFresh, usePupils } from './reads';
import { Waiting } from './Waiting';

/** A code may expire, or a colleague withdraw it, while it is on the wall. */
const CODE_CHECK_MS = 30_000;

export function ProjectorScreen(loaded: RosterProps): ReactNode {
  const { t } = useTranslation('classes');
  const format = useFormat();
  const schoolClass = useClass(loaded.schoolClass);
  const pupils = usePupils(loaded.schoolClass, loaded.pupils);
  const { documentId, name, joinCode } = schoolClass.data;
  useKeptFresh(pupils, joinCode !== null);
  useKeptFresh(schoolClass, joinCode !== null, CODE_CHECK_MS);
  const open = useWrite((cms) => openJoining(cms, documentId).then(schoolClass.show));
  const close = useWrite((cms) => closeJoining(cms, documentId).then(schoolClass.show));
  const title = t('projector.title', { name });

  return (
    <div className={clsx(styles.projector, styles.joining)}>
      <PageHead title={title} unlisted />
      <header>
        <h1>{title}</h1>
        <ButtonLink href={paths.schoolClass(documentId)} variant="outline" size="small">
          {t('projector.back')}
        </ButtonLink>
      </header>
      <Panel className={styles.board}>
        {joinCode ? (
          <>
            <div className={styles.ways}>
              <div className={styles.typed}>
                <p>{t('projector.how')}</p>
                <p dir="ltr" translate="no" className={styles.address}>
                  {joinCode.address.replace(/^https?:\/\//, '')}
                </p>
                <Code code={joinCode.code} />
              </div>
              <svg
                className={styles.qr}
                viewBox={`0 0 ${joinCode.qr.size} ${joinCode.qr.size}`}
                role="img"
                aria-label={t('projector.qr')}
                shapeRendering="crispEdges"
              >
                <rect width="100%" height="100%" fill="#fff" />
                <path d={joinCode.qr.path} fill="#000" />
              </svg>
            </div>
            <SmallPrint>
              {t('until', {
                day: format.day(joinCode.expiresAt),
                time: format.time(joinCode.expiresAt),
                zone: format.zone(),
              })}
            </SmallPrint>
          </>
        ) : (
          <p>{t('projector.closed', { hours: CODE_HOURS.class })}</p>
        )}
        <Row>
          <Button variant={joinCode ? 'quiet' : 'accent'} busy={open.busy} onClick={() => open.run()}>
            {t(joinCode ? 'projector.renew' : 'projector.open')}
          </Button>
          {joinCode && (
            <Button variant="quiet" busy={close.busy} onClick={() => close.run()}>
              {t('projector.close')}
            </Button>
          )}
        </Row>
      </Panel>
      <Waiting classId={documentId} pupils={pupils} />
    </div>
  );
}
