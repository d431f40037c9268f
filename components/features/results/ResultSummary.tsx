import type { ReactNode } from 'react';
import type { PastResult } from '@shared/profile';
import { EnvironmentBadge } from '@/components/catalogue/interests/environments';
import { Link } from '@/components/ui/Link';
import { useFormat } from '@/components/ui/useFormat';
import { Row, SmallPrint } from '@/components/ui/Layout';
import { paths } from '@/services/paths';
import styles from './Result.module.css';

/** A past result in a few words, linked to its page. */
export function ResultSummary({
  result,
  isLinked = true,
}: {
  result: PastResult;
  isLinked?: boolean;
}): ReactNode {
  const format = useFormat();
  const title = <bdi>{result.title}</bdi>;
  return (
    <div className={styles.summary}>
      {isLinked ? <Link href={paths.result(result.documentId)}>{title}</Link> : <b>{title}</b>}
      <SmallPrint>{format.date(result.takenAt)}</SmallPrint>
      <Row>
        {result.interests?.leading.map(({ code }) => (
          <EnvironmentBadge key={code} code={code} />
        ))}
      </Row>
    </div>
  );
}
