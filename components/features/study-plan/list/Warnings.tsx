import { TriangleAlert } from 'lucide';
import { type ReactNode, useState } from 'react';
import type { ListWarning } from '@shared/admission-list';
import { isolated } from '@shared/isolates';
import { Button } from '@/components/ui/Button';
import { Icon } from '@/components/ui/Icon';
import { Row } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import styles from './List.module.css';
import type { ListEditor } from './useListEditor';
import type { Review } from './useReview';
import { ViewLink } from './views';

const SHOWN_AT_FIRST = 3;

interface WarningsProps {
  review: Review;
  editor: ListEditor;
  /** A warning that is answered takes its buttons with it. */
  focusTop: () => void;
}

function Warning({
  warning,
  review: { lines },
  editor,
  focusTop,
}: WarningsProps & { warning: ListWarning }): ReactNode {
  const { t } = useTranslation('list');
  if (warning.type === 'few')
    return (
      <>
        <p>{t('warning.few', { have: warning.count, needed: warning.needed })}</p>
        <Row className="screen-only">
          <ViewLink view="browse" variant="outline" size="small">
            {t('warning.add')}
          </ViewLink>
        </Row>
      </>
    );

  const indexOf = (id: string): number => lines.findIndex(({ choice }) => choice.programme === id);
  const index = indexOf(warning.programme);
  const line = lines[index];
  if (!line) return null;
  const named = { rank: index + 1, title: isolated(editor.nameOf(line)) };
  if (warning.type !== 'order')
    return (
      <>
        <p>{t(`warning.${warning.type}`, named)}</p>
        <Row className="screen-only">
          <Button variant="outline" size="small" onClick={() => editor.remove(line)}>
            {t('warning.remove', named)}
          </Button>
        </Row>
      </>
    );

  const wanted = lines[indexOf(warning.wanted)];
  if (!wanted) return null;
  const both = {
    ...named,
    lowerRank: lines.indexOf(wanted) + 1,
    lower: isolated(editor.nameOf(wanted)),
  };
  return (
    <>
      <p>{t(warning.isStarred ? 'warning.starred' : 'warning.likely', both)}</p>
      <Row className="screen-only" onClickCapture={focusTop}>
        <Button variant="outline" size="small" onClick={() => editor.move(wanted, index)}>
          {t('warning.raise', both)}
        </Button>
        <Button variant="quiet" size="small" onClick={() => editor.star(line, true)}>
          {t('warning.keep', both)}
        </Button>
      </Row>
    </>
  );
}

const keyOf = (warning: ListWarning): string =>
  warning.type === 'few' ? warning.type : warning.type + warning.programme;

/** Under the list, so that a line does not move from under the finger when one comes or goes. */
export function Warnings(props: WarningsProps): ReactNode {
  const { t } = useTranslation('list');
  const [showsAll, setShowsAll] = useState(false);
  const { warnings } = props.review;
  if (warnings.length === 0) return null;
  return (
    <section id="warnings" aria-labelledby="warnings-title" className={styles.warnings}>
      <h3 id="warnings-title">
        <Icon of={TriangleAlert} size={20} />
        <span>{t('warning.title')}</span>
      </h3>
      <ul>
        {warnings.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((warning) => (
          <li key={keyOf(warning)}>
            <Warning {...props} warning={warning} />
          </li>
        ))}
      </ul>
      {warnings.length > SHOWN_AT_FIRST && (
        <Button variant="quiet" size="small" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {t('warning.all', { total: warnings.length })}
        </Button>
      )}
    </section>
  );
}
