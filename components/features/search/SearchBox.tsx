import dynamic from 'next/dynamic';
import { useRouter } from 'next/router';
import {
  type KeyboardEvent,
  type ReactNode,
  type SubmitEvent,
  useEffect,
  useId,
  useRef,
  useState,
} from 'react';
import { localisedPath } from '@shared/locales';
import { isLongEnough, SUGGESTIONS } from '@shared/search';
import { useLocale } from '@/components/ui/locale';
import { mayLeave } from '@/components/ui/requests/leaving';
import { Unseen } from '@/components/ui/requests/on-demand';
import { SearchField } from '@/components/ui/SearchField';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { resultsPath } from '@/services/search-paths';
import styles from './SearchBox.module.css';

const SuggestionPanel = dynamic(() => import('./SuggestionPanel'), { ssr: false, loading: Unseen });

interface SearchBoxProps {
  /** The panel is part of the page, and stays when the focus leaves. */
  inOverlay?: boolean;
  /** Called when a search or a suggestion is followed. */
  onLeave?: () => void;
  /** Shown while there is no panel. */
  children?: ReactNode;
}

/** A combobox over a plain form. The focus stays in the box while the arrow keys move through the suggestions. */
export function SearchBox({ inOverlay, onLeave, children }: SearchBoxProps): ReactNode {
  const { t } = useTranslation('search');
  const router = useRouter();
  const locale = useLocale();
  const listId = useId();
  const form = useRef<HTMLFormElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  /** The word that the panel answers. It is closed when there is none. */
  const [word, setWord] = useState('');
  const [activeId, setActiveId] = useState<string>();
  const [status, setStatus] = useState('');

  useEffect(() => {
    if (inOverlay) input.current?.focus();
    return () => clearTimeout(timer.current);
  }, [inOverlay]);

  const typed = (): string => input.current?.value.trim() ?? '';

  function show(shown: string): void {
    clearTimeout(timer.current);
    setWord(isLongEnough(shown) ? shown : '');
    setActiveId(undefined);
  }

  function leave(): void {
    show('');
    form.current?.reset();
    onLeave?.();
  }

  function type(): void {
    show(isLongEnough(typed()) ? word : '');
    timer.current = setTimeout(() => show(typed()), SUGGESTIONS.delayMs);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!typed()) return input.current?.focus();
    if (!mayLeave()) return;
    void router.push(resultsPath({ word: typed() }));
    leave();
  }

  function step(by: number): void {
    // The box itself is the stop between the last suggestion and the first.
    const stops = [undefined, ...(form.current?.querySelectorAll('[role=option]') ?? [])];
    const current = Math.max(
      0,
      stops.findIndex((option) => option?.id === activeId),
    );
    const next = stops.at((current + by) % stops.length);
    setActiveId(next?.id);
    next?.scrollIntoView({ block: 'nearest' });
  }

  function press(event: KeyboardEvent): void {
    const active = activeId && document.getElementById(activeId);
    if (event.key === 'ArrowDown' && word !== typed()) show(typed());
    else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') step(event.key === 'ArrowDown' ? 1 : -1);
    else if (event.key === 'Enter' && active) active.click();
    else return;
    event.preventDefault();
  }

  function closeOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !word || inOverlay) return;
    // The browser would also empty the box.
    event.preventDefault();
    show('');
    input.current?.focus();
  }

  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- Escape and blur bubble from its controls
    <form
      ref={form}
      role="search"
      aria-label={t('label')}
      action={localisedPath(paths.search, locale)}
      className={styles.box}
      onSubmit={submit}
      onKeyDown={closeOnEscape}
      onBlur={({ currentTarget, relatedTarget }) => {
        if (!inOverlay && !currentTarget.contains(relatedTarget)) show('');
      }}
    >
      <SearchField
        ref={input}
        name="word"
        role="combobox"
        aria-label={t('label')}
        aria-autocomplete="list"
        aria-expanded={word !== ''}
        aria-controls={word ? listId : undefined}
        aria-activedescendant={activeId}
        placeholder={t('hint')}
        submitLabel={t('submit')}
        onChange={type}
        onKeyDown={press}
      />
      <p aria-live="polite" className="visually-hidden">
        {word && status}
      </p>
      {word ? (
        <SuggestionPanel
          key={word}
          {...{ word, listId, activeId, inOverlay }}
          onStatus={setStatus}
          onFollow={leave}
        />
      ) : (
        children
      )}
    </form>
  );
}
