import { type ReactNode, useEffect } from 'react';
import { signInSchema } from '@shared/account-schemas';
import { loginOf, type Viewer } from '@shared/accounts';
import { Button, ButtonAnchor } from '@/components/ui/Button';
import { Form, SubmitRow, TextField } from '@/components/ui/form';
import { FormDialog } from '@/components/ui/FormDialog';
import { useCms } from '@/components/ui/frame';
import { Row } from '@/components/ui/Layout';
import { useLocale } from '@/components/ui/locale';
import { useSignOut } from '@/components/ui/session/session';
import { useTranslation } from '@/components/ui/texts';
import { getViewer, googleAddress, signIn } from '@/services/accounts';
import { paths } from '@/services/paths';

interface SignInAgainProps {
  viewer: Viewer;
  onDone: (signedIn: boolean) => void;
}

/** Opens over the page whose session has ended, so that nothing on it is lost. Only the same person can carry on. */
export default function SignInAgain({
  viewer: { id, provider, ...names },
  onDone,
}: SignInAgainProps): ReactNode {
  const { t } = useTranslation();
  const locale = useLocale();
  const { leave } = useSignOut();
  // Not the form's own, whose writes would wait behind the one that is waiting for this.
  const cms = useCms();

  // They may have signed in from another tab.
  useEffect(() => {
    const check = (): unknown =>
      getViewer(cms).then(
        (viewer) => viewer.id === id && onDone(true),
        () => undefined,
      );
    window.addEventListener('focus', check);
    return () => window.removeEventListener('focus', check);
  }, [cms, id, onDone]);

  const otherWays = (
    <>
      <Button variant="outline" onClick={() => onDone(false)}>
        {t('requests.notNow')}
      </Button>
      <Button variant="quiet" onClick={() => leave(paths.signIn())}>
        {t('requests.notMe')}
      </Button>
    </>
  );

  return (
    <FormDialog title={t('requests.ended')} onClose={() => onDone(false)}>
      <p>{t('requests.endedText')}</p>
      <p>
        <bdi>{loginOf(names)}</bdi>
      </p>
      {provider === 'local' ? (
        <Form
          throwaway
          schema={signInSchema}
          initialValues={{ identifier: loginOf(names), password: '' }}
          onSubmit={(input) => signIn(cms, input).then(() => onDone(true))}
        >
          <TextField
            name="password"
            type="password"
            label={t('requests.password')}
            autoComplete="current-password"
          />
          <SubmitRow label={t('requests.carryOn')} variant="accent">
            {otherWays}
          </SubmitRow>
        </Form>
      ) : (
        <Row>
          <ButtonAnchor href={googleAddress(locale, paths.personalHome)} target="_blank" variant="accent">
            {t('requests.google')}
          </ButtonAnchor>
          {otherWays}
        </Row>
      )}
    </FormDialog>
  );
}
