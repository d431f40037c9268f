import { Dialog } from '@/components/ui/mui/Dialog';
import { useRouter } from 'next/router';
import { type ReactNode, useId, useState } from 'react';
import type { Choice } from '@shared/admission-list';
import { failedWith } from '@shared/errors';
import type { GuestResult } from '@shared/scales';
import { Button } from '@/components/ui/Button';
import { ErrorNotice } from '@/components/ui/ErrorNotice';
import { Panel, Row } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { refreshPage } from '@/components/ui/refreshPage';
import { showToast } from '@/components/ui/requests/notices';
import { useWrite } from '@/components/ui/requests/useWrite';
import type { List } from '@/components/ui/session/intent';
import { useTranslation } from '@/components/ui/texts';
import { addChoices } from '@/services/admission-list';
import type { Cms } from '@/services/cms';
import { setFavorite } from '@/services/favorites';
import { choiceIn, saveCareerPlan } from '@/services/next-career';
import { paths } from '@/services/paths';
import { type PageQuery, pathOf } from '@/services/query';
import { keepGuestResults, leaveGuestResults } from '@/services/scales';
import { saveMyCourse } from '@/services/training';
import { useAppDispatch } from '@/store';
import { choicesKept } from '@/store/admission';
import { intentTaken } from '@/store/intent';
import { leftoversKept } from '@/store/leftovers';
import { useSignOut } from '@/components/ui/session/session';
import styles from './Shell.module.css';
import { useFormat } from '@/components/ui/useFormat';

// Done here and not by the button, which may have left the page since it was pressed.
const ADD_TO: Record<List, (cms: Cms, documentId: string, query: PageQuery) => Promise<unknown>> = {
  favorite: (cms, documentId) => setFavorite(cms, documentId, true),
  course: (cms, documentId) => saveMyCourse(cms, { documentId }),
  career: (cms, _, query) => saveCareerPlan(cms, choiceIn(query)),
};

/** After the account's own. If they do not fit they stay in the browser, and the list's page asks what to do. */
const joinsList = (cms: Cms, choices: Choice[]): Promise<boolean> =>
  addChoices(cms, choices).then(
    () => true,
    (error: unknown) => {
      if (failedWith(error, 'shortlist-full')) return false;
      throw error;
    },
  );

interface IsThisYoursProps {
  results: GuestResult[];
  /** The kinds of thing that the browser itself holds. */
  stored: ('answers' | 'studies' | 'list' | 'press')[];
  press?: { list: List; documentId: string };
  choices: Choice[];
}

/** The one way in which a visitor's things reach an account. Escape puts the question off until the next page load. */
export default function IsThisYours({ results, stored, press, choices }: IsThisYoursProps): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const dispatch = useAppDispatch();
  const { leave } = useSignOut();
  const { asPath, query } = useRouter();
  const path = pathOf(asPath);
  const id = useId();
  const [open, setOpen] = useState(true);
  const shown = results.map(({ documentId }) => documentId);

  const keep = useWrite(
    async (cms) => {
      if (shown.length > 0) await keepGuestResults(cms, shown);
      const isJoined = choices.length > 0 && (await joinsList(cms, choices));
      dispatch(leftoversKept());
      if (isJoined) dispatch(choicesKept([]));
      dispatch(intentTaken());
      if (press) await ADD_TO[press.list](cms, press.documentId, query);
      if (choices.length > 0 && !isJoined) showToast({ text: t('leftovers.listWaits'), isProblem: true });
      else if (press ?? (isJoined || shown.length > 0)) showToast({ text: t('leftovers.kept') });
      if (isJoined || shown.length > 0) await refreshPage();
    },
    { inline: true },
  );
  const refuse = useWrite(
    async (cms) => {
      if (shown.length > 0) await leaveGuestResults(cms);
      leave(shown.map(paths.result).includes(path) ? paths.personalHome : path);
    },
    { inline: true },
  );

  return (
    <Dialog
      open={open}
      onClose={(_, reason) => reason === 'escapeKeyDown' && setOpen(false)}
      aria-labelledby={`${id}-title`}
      aria-describedby={`${id}-text`}
      maxWidth="sm"
    >
      <Panel>
        <h2 id={`${id}-title`}>{t('leftovers.title')}</h2>
        <div id={`${id}-text`}>
          <p>{t('leftovers.text')}</p>
          <ul className={styles.leftovers}>
            {results.map(({ documentId, title, takenAt }) => (
              <li key={documentId}>
                {t('leftovers.result', { title, date: format.date(takenAt), time: format.time(takenAt) })}
              </li>
            ))}
            {stored.map((kind) => (
              <li key={kind}>{t(`leftovers.${kind}`)}</li>
            ))}
          </ul>
        </div>
        <ErrorNotice error={keep.error ?? refuse.error} />
        {(keep.waiting || refuse.waiting) && <Notice role="status">{t('requests.waiting')}</Notice>}
        <Row>
          <Button busy={keep.busy} disabled={refuse.busy} onClick={() => keep.run()}>
            {t('leftovers.keep')}
          </Button>
          <Button variant="outline" busy={refuse.busy} disabled={keep.busy} onClick={() => refuse.run()}>
            {t('leftovers.refuse')}
          </Button>
        </Row>
      </Panel>
    </Dialog>
  );
}
