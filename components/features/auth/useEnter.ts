import { useRouter } from 'next/router';
import { showToast } from '@/components/ui/requests/notices';
import { useTranslation } from '@/components/ui/texts';

/** Leaves a form that has just signed somebody in. The form is not left behind Back. */
export function useEnter(): (next: string, message?: string) => Promise<void> {
  const { t } = useTranslation('auth');
  const router = useRouter();
  return async (next, message = t('signIn.done')) => {
    await router.replace(next);
    showToast({ text: message });
  };
}
