import { Eye, Link2, ListChecks, Send } from 'lucide';
import { type ReactNode, useState } from 'react';
import {
  type NewParentLink,
  PARENT_LINK,
  PARENT_TICKS,
  type ParentLink,
  type ParentTicks,
  showsSomething,
} from '@shared/parent-pages';
import { Button } from '@/components/ui/Button';
import { ChoiceGroup } from '@/components/ui/ChoiceGroup';
import { Page, Row, Section, SmallPrint } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { PageHead } from '@/components/ui/PageHead';
import { PageHeader } from '@/components/ui/PageHeader';
import { Pending } from '@/components/ui/Pending';
import { useRead } from '@/components/ui/requests/useRead';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { useHydrated } from '@/components/ui/useHydrated';
import { listParentLinks, makeParentLink, previewParentPage } from '@/services/family';
import { paths } from '@/services/paths';
import styles from './Family.module.css';
import { ParentLetter } from './ParentLetter';
import { ParentLinkList } from './ParentLinkList';
import { SendWays } from './SendWays';

const NOTHING: ParentTicks = { results: false, marks: false, shortlist: false, name: false };

export function SendToParentScreen({ links: loaded }: { links: ParentLink[] }): ReactNode {
  const { t } = useTranslation('parent-link');
  const hydrated = useHydrated();
  const [ticks, setTicks] = useState(NOTHING);
  const [days, setDays] = useState<number>(PARENT_LINK.usualDays);
  const [made, setMade] = useState<NewParentLink>();
  const isTicked = showsSomething(ticks);
  const links = useRead(['parent-links'], listParentLinks, { initial: loaded });
  const preview = useRead(['parent-page', ticks], isTicked ? (cms) => previewParentPage(cms, ticks) : null);
  const create = useWrite(async (cms) => {
    const { token, ...link } = await makeParentLink(cms, { ...ticks, days });
    links.show([link, ...links.data.filter(({ documentId }) => documentId !== link.documentId)]);
    setMade({ ...link, token });
  });
  // A link is offered only beside the preview of what it shows, and only while it is live.
  const isCurrent =
    made &&
    PARENT_TICKS.every((name) => made.shows[name] === ticks[name]) &&
    links.data.some(({ documentId }) => documentId === made.documentId);

  return (
    <Page narrow>
      <PageHead title={t('title')} unlisted />
      <PageHeader
        title={t('title')}
        intro={t('intro')}
        icon={Send}
        back={{ href: paths.family, label: t('common:account.family') }}
      />
      <Section panel title={t('choose')} icon={ListChecks}>
        <fieldset className={styles.sharing} disabled={!hydrated || create.busy}>
          <legend>{t('legend')}</legend>
          {PARENT_TICKS.map((name) => (
            <label key={name}>
              <input
                type="checkbox"
                autoComplete="off"
                checked={ticks[name]}
                onChange={({ target }) => setTicks({ ...ticks, [name]: target.checked })}
              />
              {t(`tick.${name}`)}
            </label>
          ))}
        </fieldset>
        <SmallPrint>{t('never')}</SmallPrint>
      </Section>

      <Section title={t('preview')} intro={t(isTicked ? 'previewIntro' : 'tickFirst')} icon={Eye}>
        {isTicked && (
          <div className={styles.preview}>
            {preview.data ? (
              <ParentLetter page={preview.data} />
            ) : (
              <Pending error={preview.error} onRetry={preview.reload} />
            )}
          </div>
        )}
      </Section>

      {isTicked && preview.data && (
        <Section panel title={t('send')} icon={Send}>
          {isCurrent ? (
            <SendWays link={made} />
          ) : (
            <>
              <ChoiceGroup
                name="days"
                legend={t('lasts')}
                choices={PARENT_LINK.days.map((count) => ({
                  value: String(count),
                  label: t(`days.${count}`),
                }))}
                value={String(days)}
                onChange={(value) => setDays(Number(value))}
              />
              <Notice>{t('anyone')}</Notice>
              <Row>
                <Button variant="accent" icon={Link2} busy={create.busy} onClick={() => create.run()}>
                  {t('create')}
                </Button>
              </Row>
            </>
          )}
        </Section>
      )}
      <ParentLinkList links={links} />
    </Page>
  );
}
