import { Dialog } from '@/components/ui/mui/Dialog';
import { type ReactNode, useId } from 'react';
import { accountDeletionSchema } from '@shared/profile-schemas';
import { useCms } from '@/components/layout/frame';
import { useSignOut } from '@/components/layout/session';
import { Button } from '@/components/ui/Button';
import { Form, SubmitRow, TextField } from '@/components/ui/form';
import { Panel } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/useTranslation';
import { paths } from '@/services/paths';
import { deleteAccount } from '@/services/profile';
import { withQuery } from '@/services/query';

export default function DeleteAccountDialog({
  hasPassword,
  onClose,
}: {
  hasPassword: boolean;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('profile');
  const cms = useCms();
  const { leave } = useSignOut();
  const titleId = useId();

  async function confirm(input: { confirmation: string }): Promise<void> {
    await deleteAccount(cms, input);
    leave(withQuery(paths.signIn(), { notice: 'account-deleted' }));
  }

  return (
    <Dialog open onClose={onClose} aria-labelledby={titleId} maxWidth="sm">
      <Panel>
        <h2 id={titleId}>{t('account.deleteQuestion')}</h2>
        <p>
          {t('account.deleteText')} <strong>{t('cannotUndo')}</strong>
        </p>
        <Form schema={accountDeletionSchema} initialValues={{ confirmation: '' }} onSubmit={confirm}>
          <TextField
            name="confirmation"
            type={hasPassword ? 'password' : 'email'}
            label={t(hasPassword ? 'account.typePassword' : 'account.typeEmail')}
            autoComplete="off"
          />
          <SubmitRow label={t('account.deleteForGood')} variant="danger">
            <Button variant="outline" onClick={onClose}>
              {t('common:actions.goBack')}
            </Button>
          </SubmitRow>
        </Form>
      </Panel>
    </Dialog>
  );
}
