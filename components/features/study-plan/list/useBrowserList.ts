import { useStore } from 'react-redux';
import { PortalError } from '@shared/errors';
import { PLAN_LIMITS } from '@shared/study-plan';
import { showToast } from '@/components/ui/requests/notices';
import { useTranslation } from '@/components/ui/texts';
import { useAppSelector } from '@/store';
import { choicesKept, type KeptChoice } from '@/store/admission';
import type { RootState } from '@/store/reducer';
import { idsOf, joined, placedAt, withoutChoice } from './choices';

export interface ListActions {
  choices: KeptChoice[];
  /** These two say whether it worked, and tell the pupil if not. */
  add(choices: KeptChoice[]): Promise<boolean>;
  replace(choices: KeptChoice[]): Promise<boolean>;
  move(choice: KeptChoice, to: number): void;
  star(choice: KeptChoice, starred: boolean): void;
  /** Offers Undo. */
  remove(choice: KeptChoice, title: string): void;
}

/** A visitor's list. It makes no request, so any page can afford it. */
export function useBrowserList(): ListActions {
  const { t } = useTranslation();
  const store = useStore<RootState>();
  const choices = useAppSelector(({ admission }) => admission.choices);

  function change(how: (before: KeptChoice[]) => KeptChoice[]): boolean {
    const after = how(store.getState().admission.choices);
    const fits = after.length <= PLAN_LIMITS.shortlist;
    if (fits) store.dispatch(choicesKept(after));
    else showToast({ error: new PortalError('shortlist-full') });
    return fits;
  }

  return {
    choices,
    add: async (added) => change((before) => joined(before, added)),
    replace: async (others) => change(() => others),
    move: (choice, to) => change((before) => placedAt(before, choice, to)),
    star: ({ programme }, starred) =>
      change((before) => before.map((one) => (one.programme === programme ? { ...one, starred } : one))),
    remove(choice, title) {
      const index = idsOf(choices).indexOf(choice.programme);
      change((before) => withoutChoice(before, choice.programme));
      showToast({
        text: t('list.removed', { title }),
        undo() {
          showToast();
          change((before) => placedAt(before, choice, index));
        },
      });
    },
  };
}
