import { FileUser } from 'lucide';
import { type ReactNode, useState } from 'react';
import { PageHead } from '@/components/ui/PageHead';
import { Button, ButtonLink } from '@/components/ui/Button';
import { EmailNeeded } from '@/components/ui/EmailNeeded';
import { useViewer } from '@/components/ui/frame';
import { Page, Row, Section } from '@/components/ui/Layout';
import { PageHeader } from '@/components/ui/PageHeader';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { openResumeBuilder } from '@/services/resume';
import { BuilderFrame, useOwnPolicy } from './BuilderFrame';

/** Asks before anything about the person goes to the outside builder. */
export function BuilderScreen({ host }: { host: string }): ReactNode {
  const { t } = useTranslation('resume');
  const hasOwnPolicy = useOwnPolicy();
  const lacksEmail = useViewer()?.email === '';
  const [url, setUrl] = useState<string>();
  const agree = useWrite(async (cms) => setUrl((await openResumeBuilder(cms)).url));

  return (
    <Page narrow={!url}>
      <PageHead title={t('title')} unlisted />
      <PageHeader title={t('title')} intro={t('builder.intro')} icon={FileUser} />
      {url ? (
        <BuilderFrame url={url} />
      ) : (
        <Section panel title={t('builder.before')}>
          <p>{t('builder.shares', { host })}</p>
          {lacksEmail && <EmailNeeded />}
          <Row>
            <Button
              variant="accent"
              busy={agree.busy}
              disabled={!hasOwnPolicy || lacksEmail}
              onClick={() => agree.run()}
            >
              {t('builder.agree')}
            </Button>
            <ButtonLink href={paths.cv} variant="outline">
              {t('builder.builtIn')}
            </ButtonLink>
          </Row>
        </Section>
      )}
    </Page>
  );
}
