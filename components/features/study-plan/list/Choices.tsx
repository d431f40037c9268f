import { ChevronDown, GripVertical, Star } from 'lucide';
import { type KeyboardEvent, type ReactNode, useId, useRef, useState } from 'react';
import { Icon } from '@/components/ui/Icon';
import { SmallPrint } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import { ChoiceDetails } from './ChoiceDetails';
import type { Line } from './choices';
import { Code, ScoreOf, Verdict } from './LineParts';
import styles from './List.module.css';
import { useDragging } from './useDragging';
import type { ListEditor } from './useListEditor';

interface ChoicesProps {
  lines: Line[];
  average: number | null;
  editor: ListEditor;
}

export function Choices({ lines, average, editor }: ChoicesProps): ReactNode {
  const { t } = useTranslation('list');
  const helpId = useId();
  const list = useRef<HTMLOListElement>(null);
  const [opened, setOpened] = useState<string>();
  useDragging(list, (from, to) => lines[from] && editor.move(lines[from], to));

  function keepInView(): void {
    requestAnimationFrame(() => {
      if (list.current?.contains(document.activeElement))
        document.activeElement?.scrollIntoView({ block: 'nearest' });
    });
  }

  function move(line: Line, to: number): void {
    editor.move(line, to);
    keepInView();
  }

  function moveByKey(event: KeyboardEvent, line: Line, index: number): void {
    const to = { ArrowUp: index - 1, ArrowDown: index + 1, Home: 0, End: lines.length - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    move(line, to);
  }

  function remove(line: Line, index: number): void {
    const rows = list.current?.children;
    const neighbour = rows?.[index + 1] ?? rows?.[index - 1];
    editor.remove(line, neighbour?.querySelector<HTMLElement>('[aria-expanded]'));
  }

  return (
    <>
      <SmallPrint id={helpId} className="screen-only">
        {t('help')}
      </SmallPrint>
      <div aria-hidden className={styles.columns}>
        <span>{t('choice')}</span>
        <span>{t('score')}</span>
      </div>
      <ol ref={list} aria-label={t('title')} className={styles.lines}>
        {lines.map((line, index) => {
          const { choice, programme } = line;
          const title = editor.nameOf(line);
          const isOpen = opened === choice.programme;
          const toggle = (): void => setOpened(isOpen ? undefined : choice.programme);
          return (
            <li key={choice.programme}>
              <div className={styles.line}>
                <button
                  type="button"
                  className={styles.handle}
                  aria-label={t('line.move', { title, rank: index + 1, total: lines.length })}
                  aria-describedby={index === 0 ? helpId : undefined}
                  onKeyDown={(event) => moveByKey(event, line, index)}
                  onClick={toggle}
                >
                  <Icon of={GripVertical} size={16} className="screen-only" />
                  <span>{index + 1}</span>
                </button>
                <h3>
                  <button type="button" aria-expanded={isOpen} onClick={toggle}>
                    <span className={styles.words}>
                      <span className={styles.title}>
                        {choice.starred && (
                          <Icon of={Star} size={15} role="img" aria-label={t('line.starred')} />
                        )}
                        <bdi lang={programme?.lang}>{programme?.title ?? title}</bdi>
                      </span>{' '}
                      <span className={styles.under}>
                        {programme && <Code programme={programme} />}{' '}
                        {programme !== undefined && <Verdict programme={programme} t={t} />}{' '}
                        <span className={styles.where}>{programme?.where}</span>
                      </span>
                    </span>{' '}
                    {programme && <ScoreOf programme={programme} t={t} />}
                    <Icon of={ChevronDown} size={16} className="screen-only" />
                  </button>
                </h3>
              </div>
              {isOpen && (
                <ChoiceDetails
                  {...line}
                  title={title}
                  index={index}
                  count={lines.length}
                  average={average}
                  onMove={(to) => move(line, to)}
                  onStar={() => editor.star(line, !choice.starred)}
                  onRemove={() => remove(line, index)}
                />
              )}
            </li>
          );
        })}
      </ol>
    </>
  );
}
