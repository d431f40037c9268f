import clsx from 'clsx';
import { Heart } from 'lucide';
import type { ReactNode } from 'react';
import type { Reference } from '@shared/catalogue';
import { useViewer } from '@/components/ui/frame';
import { Icon } from '@/components/ui/Icon';
import { Link } from '@/components/ui/Link';
import { useSignInFirst } from '@/components/ui/session/intent';
import { useTranslation } from '@/components/ui/texts';
import styles from './FavoriteButton.module.css';
import { FavoriteToggle } from './FavoriteToggle';

interface FavoriteButtonProps {
  /** Any published catalogue entry. */
  entry: Pick<Reference, 'documentId' | 'title'>;
  /** Shows its words, as a detail page has room to. */
  labelled?: boolean;
}

interface Look {
  className: string;
  'aria-label': string;
  children: ReactNode;
}

function SignInFirst({ documentId, look }: { documentId: string; look: Look }): ReactNode {
  return <Link {...useSignInFirst('favorite', documentId)} rel="nofollow" {...look} />;
}

/** Every `EntryCard` has one. A visitor's leads to the sign-in page and back. */
export function FavoriteButton({ entry: { documentId, title }, labelled }: FavoriteButtonProps): ReactNode {
  const { t } = useTranslation();
  const viewer = useViewer();
  const look = {
    className: clsx(styles.heart, labelled && styles.labelled, 'screen-only'),
    'aria-label': t(viewer ? 'favorite.toggle' : 'favorite.signIn', { title }),
    children: (
      <>
        <Icon of={Heart} size={labelled ? 20 : 22} />
        {labelled && <span>{t('favorite.label')}</span>}
      </>
    ),
  };
  return viewer ? (
    <FavoriteToggle viewer={viewer} documentId={documentId} {...look} />
  ) : (
    <SignInFirst documentId={documentId} look={look} />
  );
}
