import type { ReactNode } from 'react';
import type { Reference } from '@shared/catalogue';
import { useLasting } from '@/components/ui/requests/shelf';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { addToShortlist, removeFromShortlist } from '@/services/study-plan';
import { ListedButton } from './ListedButton';
import { useShortlisted } from './useShortlisted';

export default function ShortlistToggle({
  programme: { documentId, title },
  shortlisted,
}: {
  programme: Reference;
  shortlisted: string[];
}): ReactNode {
  const { t } = useTranslation('studies');
  const on = useShortlisted(shortlisted);
  const listed = on.data?.includes(documentId) ?? false;
  const lasting = useLasting('list');
  const addition = useWrite(
    async (cms) => on.show((await addToShortlist(cms, documentId)).shortlist.map((one) => one.documentId)),
    // An own device reads the whole list again, to keep it.
    { on, lasting, expect: (before) => [...new Set([...before, documentId])], showsReply: !lasting },
  );
  const removal = useWrite((cms) => removeFromShortlist(cms, documentId), {
    on,
    lasting,
    expect: (before) => before.filter((id) => id !== documentId),
    // Adding it again would put it last.
    removed: () => t('common:list.removed', { title }),
  });

  return <ListedButton title={title} listed={listed} onClick={() => (listed ? removal : addition).run()} />;
}
