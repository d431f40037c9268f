import { type ComponentProps, type ReactNode } from 'react';
import { SUGGESTIONS, type Suggestions } from '@shared/search';
import { EntryBadges } from '@/components/catalogue/EntryCard';
import { Icon } from '@/components/ui/Icon';
import { Link } from '@/components/ui/Link';
import { inLanguage } from '@/components/ui/locale';
import { entryPath } from '@/services/paths';
import styles from './Suggestions.module.css';
import { kindIcon, useKindName } from '@/components/catalogue/kind-looks';

export interface OptionControl {
  listId: string;
  activeId?: string;
  onFollow: () => void;
}

const cut = (text: string, length: number): string => {
  const letters = [...text];
  return letters.length > length ? `${letters.slice(0, length).join('').trimEnd()}…` : text;
};

export function Option({
  name,
  control,
  ...link
}: { name: string; control: OptionControl } & ComponentProps<typeof Link>): ReactNode {
  const id = `${control.listId}-${name}`;
  return (
    <Link
      id={id}
      role="option"
      aria-selected={id === control.activeId}
      tabIndex={-1}
      className={styles.option}
      onClick={control.onFollow}
      {...link}
    />
  );
}

export function SuggestionGroup({
  group,
  control,
}: {
  group: Suggestions['data'][number];
  control: OptionControl;
}): ReactNode {
  const title = useKindName()(group.type);
  return (
    <div role="group" aria-label={title} className={styles.group}>
      <div aria-hidden className={styles.heading}>
        <Icon of={kindIcon(group.type)} size={16} />
        {title} <span>{group.count}</span>
      </div>
      {group.hits.map((hit) => (
        <Option key={hit.documentId} name={hit.documentId} href={entryPath(hit)} control={control}>
          <strong>
            <span {...inLanguage(hit.lang)}>{cut(hit.title, SUGGESTIONS.titleLength)}</span>
            <EntryBadges entry={hit} />
          </strong>
          <small {...inLanguage(hit.lang)}>{cut(hit.desc, SUGGESTIONS.descriptionLength)}</small>
        </Option>
      ))}
    </div>
  );
}
