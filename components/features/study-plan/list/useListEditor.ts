import { labelOf } from '@shared/admission-list';
import { warningsOf } from '@shared/list-warnings';
import { useTranslation } from '@/components/ui/texts';
import { type Line, placedAt } from './choices';
import type { ListActions } from './useBrowserList';
import { checkedOf, type Review } from './useReview';

export interface ListEditor {
  /** With its code, since twins share a title. */
  nameOf(line: Line): string;
  move(line: Line, to: number): void;
  star(line: Line, starred: boolean): void;
  /** The focus goes to `next`, or else to the list's heading. */
  remove(line: Line, next?: HTMLElement | null): void;
}

/** Makes each change, and says it aloud. */
export function useListEditor(
  list: ListActions,
  { lines, warnings }: Review,
  announce: (text: string) => void,
  focusTop: () => void,
): ListEditor {
  const { t } = useTranslation('list');
  const nameOf = ({ programme, choice }: Line): string =>
    programme ? labelOf(programme) : choice.label || t('unnamed');
  const misplaced = (some: typeof warnings): number => some.filter(({ type }) => type === 'order').length;

  return {
    nameOf,
    move(line, to) {
      const checked = lines.map(checkedOf);
      const own = checked[lines.indexOf(line)];
      if (!own || to < 0 || to >= lines.length) return;
      const isWorse = misplaced(warningsOf(placedAt(checked, own, to), 0)) > misplaced(warnings);
      const moved = t('said.moved', { title: nameOf(line), rank: to + 1, total: lines.length });
      announce(isWorse ? `${moved} ${t('said.misplaced')}` : moved);
      list.move(line.choice, to);
    },
    star(line, starred) {
      announce(t(starred ? 'said.starred' : 'said.unstarred', { title: nameOf(line) }));
      list.star(line.choice, starred);
    },
    remove(line, next) {
      if (next) next.focus({ preventScroll: true });
      else focusTop();
      list.remove(line.choice, nameOf(line));
    },
  };
}
