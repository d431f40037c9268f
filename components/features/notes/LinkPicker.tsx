import { type ReactNode, useEffect, useState } from 'react';
import { type ActionStep, LINKED_KINDS, type StepLink } from '@shared/action-plans';
import { isLongEnough } from '@shared/search';
import { Button } from '@/components/ui/Button';
import { FormDialog } from '@/components/ui/FormDialog';
import { Row } from '@/components/ui/Layout';
import { Pending } from '@/components/ui/Pending';
import { useRead } from '@/components/ui/requests/useRead';
import { SearchField } from '@/components/ui/SearchField';
import { useTranslation } from '@/components/ui/texts';
import { search } from '@/services/search';
import styles from './Notes.module.css';

const PAUSE_MS = 400;

interface LinkPickerProps {
  onPick: (picked: Pick<ActionStep, 'link' | 'entry'>) => void;
  onClose: () => void;
}

/** Load it with `next/dynamic`. */
export default function LinkPicker({ onPick, onClose }: LinkPickerProps): ReactNode {
  const { t } = useTranslation('notes');
  const [type, setType] = useState<StepLink['type']>('academic-degrees');
  const [typed, setTyped] = useState('');
  const [word, setWord] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setWord(typed), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const isAsked = isLongEnough(word);
  const { data, error, reload } = useRead(
    ['step-links', type, word],
    isAsked ? (cms) => search(cms, { word, type }) : null,
    { steady: true },
  );

  return (
    <FormDialog title={t('steps.link')} onClose={onClose}>
      <Row role="group" aria-label={t('picker.kind')}>
        {LINKED_KINDS.map((kind) => (
          <Button
            key={kind}
            size="small"
            variant={kind === type ? 'primary' : 'outline'}
            aria-pressed={kind === type}
            onClick={() => setType(kind)}
          >
            {t(`picker.${kind}`)}
          </Button>
        ))}
      </Row>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          setWord(typed);
        }}
      >
        <SearchField
          aria-label={t('picker.search')}
          placeholder={t('picker.search')}
          submitLabel={t('picker.find')}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </form>
      {isAsked && !data && <Pending error={error} onRetry={reload} />}
      <p role="status">{data && t(data.data.length > 0 ? 'picker.choose' : 'picker.nothing')}</p>
      <ul className={styles.choices}>
        {data?.data.map(({ documentId, slug, title, lang, code, desc }) => (
          <li key={documentId}>
            <button
              type="button"
              onClick={() => {
                onPick({ link: { type, documentId }, entry: { documentId, slug, title, lang } });
                onClose();
              }}
            >
              <b>
                <bdi lang={lang}>{title}</bdi>
              </b>
              <small dir="auto">{[type !== 'courses' && code, desc].filter(Boolean).join(' · ')}</small>
            </button>
          </li>
        ))}
      </ul>
      <Button variant="outline" onClick={onClose}>
        {t('common:actions.goBack')}
      </Button>
    </FormDialog>
  );
}
