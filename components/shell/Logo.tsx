import type { ReactNode } from 'react';
import { Link } from '@/components/ui/Link';
import { paths } from '@/services/paths';
import { useFrame, useSiteName } from '@/components/ui/frame';
import styles from './Header.module.css';

export function Logo(): ReactNode {
  const { logo } = useFrame().site;
  return (
    <Link href={paths.home} className={styles.logo}>
      <img src={logo?.url ?? '/favicon.svg'} alt="" width={logo?.width ?? 40} height={logo?.height ?? 40} />
      <span>{useSiteName()}</span>
    </Link>
  );
}
