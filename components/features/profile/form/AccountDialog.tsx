import { Dialog } from '@/components/ui/mui/Dialog';
import { type ReactNode, useId, useState } from 'react';
import { useBackCloses } from '@/components/ui/useBackCloses';
import { identitySchema } from '@shared/account-schemas';
import { failedWith } from '@shared/errors';
import { object } from '@shared/validation';
import { useSignOut } from '@/components/ui/session/session';
import { Button, ButtonAnchor } from '@/components/ui/Button';
import { Form, SubmitRow, TextField } from '@/components/ui/form';
import { Panel, Row } from '@/components/ui/Layout';
import { useLocale } from '@/components/ui/locale';
import { Notice } from '@/components/ui/Notice';
import { useTranslation } from '@/components/ui/texts';
import type { Cms } from '@/services/cms';
import { confirmIdentity, googleAgainAddress } from '@/services/accounts';
import { paths } from '@/services/paths';
import { deleteAccount, MY_DATA_URL } from '@/services/profile';
import { withQuery } from '@/services/query';

export interface AccountTask {
  act: 'download' | 'delete';
  /** What Google said, for someone who has just come back from it. */
  confirmed?: boolean;
}

interface AccountDialogProps extends AccountTask {
  hasPassword: boolean;
  onClose: () => void;
}

const NOTHING_TO_TYPE = object();

/** Asks who is at the computer before their data is handed over or deleted. */
export default function AccountDialog({ act, hasPassword, onClose, ...task }: AccountDialogProps): ReactNode {
  const { t } = useTranslation('profile');
  const locale = useLocale();
  const { leave } = useSignOut();
  const titleId = useId();
  const [confirmed, setConfirmed] = useState(task.confirmed);
  const deleting = act === 'delete';
  useBackCloses(onClose);

  async function submit(input: object, { cms }: { cms: Cms }): Promise<void> {
    try {
      await (deleting ? deleteAccount : confirmIdentity)(cms, input);
    } catch (error) {
      if (failedWith(error, 'fresh-sign-in-required')) setConfirmed(undefined);
      throw error;
    }
    if (deleting) return leave(withQuery(paths.signIn(), { notice: 'account-deleted' }));
    Object.assign(document.createElement('a'), { href: MY_DATA_URL, download: '' }).click();
    onClose();
  }

  const goBack = (
    <Button variant="outline" onClick={onClose}>
      {t('common:actions.goBack')}
    </Button>
  );

  return (
    <Dialog open onClose={onClose} aria-labelledby={titleId} maxWidth="sm">
      <Panel>
        <h2 id={titleId}>{t(deleting ? 'account.deleteQuestion' : 'account.download')}</h2>
        {deleting ? (
          <p>
            {t('account.deleteText')} <strong>{t('cannotUndo')}</strong>
          </p>
        ) : (
          <p>{t('account.downloadHint')}</p>
        )}
        {hasPassword || confirmed ? (
          <Form
            throwaway
            schema={hasPassword ? identitySchema : NOTHING_TO_TYPE}
            initialValues={{ confirmation: '' }}
            onSubmit={submit}
          >
            {hasPassword && (
              <TextField
                name="confirmation"
                type="password"
                label={t('account.typePassword')}
                autoComplete="off"
              />
            )}
            <SubmitRow
              label={t(deleting ? 'account.deleteForGood' : 'account.downloadNow')}
              variant={deleting ? 'danger' : 'primary'}
            >
              {goBack}
            </SubmitRow>
          </Form>
        ) : (
          <>
            <Notice tone={confirmed === false ? 'error' : 'info'}>
              {t(confirmed === false ? 'account.googleFailed' : 'account.googleFirst')}
            </Notice>
            <Row>
              <ButtonAnchor href={googleAgainAddress(locale, withQuery(paths.profile, { account: act }))}>
                {t('account.googleAgain')}
              </ButtonAnchor>
              {goBack}
            </Row>
          </>
        )}
      </Panel>
    </Dialog>
  );
}
