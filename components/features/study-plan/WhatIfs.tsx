import { ChevronDown } from 'lucide';
import { Fragment, type ReactNode } from 'react';
import type { SchoolSubject } from '@shared/studies';
import type { Change, WhatIf } from '@shared/study-plan';
import { Icon } from '@/components/ui/Icon';
import { SmallPrint } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { inLanguage } from '@/components/ui/locale';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import inputs from './Inputs.module.css';
import styles from './Results.module.css';
import { useChangeWording } from './useChangeWording';

interface WhatIfsProps {
  whatIf: WhatIf[];
  subjects: SchoolSubject[];
  /** Some marks are blank, and are taken to be high enough. */
  isHopeful: boolean;
  hrefOf: (change: Change) => string;
}

const gainOf = ({ change, opens, closes }: WhatIf): number =>
  (opens - closes) / ('marks' in change ? change.marks : 1);

/** Folded to the change that opens most for each mark, so that the programmes are not pushed off a phone's screen. */
export function WhatIfs({ whatIf, subjects, isHopeful, hrefOf }: WhatIfsProps): ReactNode {
  const { t } = useTranslation('plan');
  const describe = useChangeWording(subjects);
  const [best] = [...whatIf].sort((a, b) => gainOf(b) - gainOf(a));
  if (!best) return null;

  return (
    <details className={`${inputs.disclosure} ${styles.nearMisses}`}>
      <summary>
        <span>
          <span>{t('whatIf.title')}</span> <small>{describe(best.change, best.opens)}</small>
        </span>
        <Icon of={ChevronDown} size={18} />
      </summary>
      <ul className={styles.whatIfs}>
        {whatIf.map(({ change, opens, closes, examples }) => (
          <li key={hrefOf(change)}>
            <span aria-hidden dir="ltr" className={styles.gain}>
              +{opens}
            </span>
            <div>
              <p>
                <Link href={hrefOf(change)} className={styles.opening}>
                  {describe(change, opens)}
                </Link>
                {closes > 0 && <span>{` ${t('whatIf.closes', { count: closes })}`}</span>}
              </p>
              <SmallPrint>
                {opens > examples.length && <span>{`${t('whatIf.including')} `}</span>}
                {examples.map(({ slug, title, lang }, index) => (
                  <Fragment key={slug}>
                    {index > 0 && <span> · </span>}
                    <Link href={paths.study(slug)} {...inLanguage(lang)}>
                      {title}
                    </Link>
                  </Fragment>
                ))}
              </SmallPrint>
            </div>
          </li>
        ))}
      </ul>
      {isHopeful && <SmallPrint>{t('whatIf.hopeful')}</SmallPrint>}
    </details>
  );
}
