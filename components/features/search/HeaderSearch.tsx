import { Search } from 'lucide';
import dynamic from 'next/dynamic';
import { useRouter } from 'next/router';
import { type ReactNode, useState } from 'react';
import { ButtonLink } from '@/components/ui/Button';
import { Icon } from '@/components/ui/Icon';
import { Unseen } from '@/components/ui/requests/on-demand';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { SearchBox } from './SearchBox';
import styles from './SearchBox.module.css';

const SearchOverlay = dynamic(() => import('./SearchOverlay'), { ssr: false, loading: Unseen });

/** The box itself on a wide screen. On a narrow one, a button that opens it, or without script its page. */
export function HeaderSearch(): ReactNode {
  const { t } = useTranslation('search');
  const { asPath } = useRouter();
  const [openOn, setOpenOn] = useState<string>();
  // Any move to another page closes it, the Back button's too.
  if (openOn !== undefined && openOn !== asPath) setOpenOn(undefined);

  return (
    <div className={`${styles.header} screen-only`}>
      <div className={styles.wide}>
        <SearchBox />
      </div>
      <ButtonLink
        href={paths.search}
        variant="quiet"
        className={styles.opener}
        aria-label={t('submit')}
        aria-haspopup="dialog"
        onClick={(event) => {
          event.preventDefault();
          setOpenOn(asPath);
        }}
      >
        <Icon of={Search} size={22} />
      </ButtonLink>
      {openOn !== undefined && <SearchOverlay onClose={() => setOpenOn(undefined)} />}
    </div>
  );
}
