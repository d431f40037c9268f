import type { Choice } from '@shared/admission-list';
import type { SavedPlan } from '@shared/study-plan';
import { useLasting } from '@/components/ui/requests/shelf';
import type { Read } from '@/components/ui/requests/useRead';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { addChoices, replaceChoices, starChoice } from '@/services/admission-list';
import { removeFromShortlist, reorderShortlist } from '@/services/study-plan';
import { idsOf, joined, placedAt, withoutChoice } from './choices';
import type { ListActions } from './useBrowserList';

type Replacement = { others: Choice[]; seen: string[] };
type Removal = { programme: string; title: string };

/** The list on the account. Each change shows at once, and is taken back if it fails. */
export function useAccountList(plan: Read<SavedPlan>): ListActions {
  const { t } = useTranslation();
  const { choices } = plan.data;
  const lasting = useLasting('list');
  const showing = <Input>(how: (before: Choice[], input: Input) => Choice[]) => ({
    on: plan,
    lasting,
    expect: (before: SavedPlan, input: Input) => ({ ...before, choices: how(before.choices, input) }),
  });

  const addition = useWrite((cms, added: Choice[]) => addChoices(cms, added).then(plan.show), {
    ...showing<Choice[]>(joined),
    showsReply: true,
  });
  const replacement = useWrite(
    (cms, { others, seen }: Replacement) => replaceChoices(cms, others, seen),
    showing<Replacement>((_, { others }) => others),
  );
  const ordering = useWrite(
    reorderShortlist,
    showing<string[]>((before, order) =>
      [...before].sort((a, b) => order.indexOf(a.programme) - order.indexOf(b.programme)),
    ),
  );
  const starring = useWrite(
    (cms, { programme, starred }: Choice) => starChoice(cms, programme, starred),
    showing<Choice>((before, changed) =>
      before.map((one) => (one.programme === changed.programme ? changed : one)),
    ),
  );
  const removal = useWrite((cms, { programme }: Removal) => removeFromShortlist(cms, programme), {
    ...showing<Removal>((before, { programme }) => withoutChoice(before, programme)),
    removed: ({ title }) => t('list.removed', { title }),
  });

  return {
    choices,
    add: async (added) => !(await addition.run(added)),
    replace: async (others) => !(await replacement.run({ others, seen: idsOf(choices) })),
    move: (choice, to) => void ordering.run(idsOf(placedAt(choices, choice, to))),
    star: (choice, starred) => void starring.run({ ...choice, starred }),
    remove: ({ programme }, title) => void removal.run({ programme, title }),
  };
}
