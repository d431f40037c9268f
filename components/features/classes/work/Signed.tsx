import type { ReactNode } from 'react';
import { isolated } from '@shared/isolates';
import { SmallPrint } from '@/components/ui/Layout';
import { TypedText } from '@/components/ui/TypedText';
import { useFormat } from '@/components/ui/useFormat';

/** What a counsellor wrote, with her name and the day. */
export function Signed({
  text,
  authorName,
  createdAt,
}: {
  text: string;
  authorName: string;
  createdAt: string;
}): ReactNode {
  const date = useFormat().date(createdAt);
  return (
    <div>
      <TypedText text={text} />
      <SmallPrint>{authorName ? `${isolated(authorName)} · ${date}` : date}</SmallPrint>
    </div>
  );
}
