import { Download as DownloadIcon } from 'lucide';
import type { ReactNode } from 'react';
import type { Card, Media } from '@shared/catalogue';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { ButtonAnchor } from '@/components/ui/Button';
import { Badge } from '@/components/ui/Chip';
import { downloadAddress } from '@/services/resources';

/** Type and size, which matter on a phone's data plan. */
export function FileBadge({ file }: { file: Media }): ReactNode {
  const { t } = useTranslation('resources');
  const format = useFormat();
  const size =
    file.kilobytes < 1000
      ? t('size.kilobytes', { size: format.number(Math.ceil(file.kilobytes)) })
      : t('size.megabytes', { size: format.number(file.kilobytes / 1000, 1) });
  return (
    <Badge tone="plain">
      <bdi>{file.url.split('.').at(-1)?.toUpperCase()}</bdi> · <span>{size}</span>
    </Badge>
  );
}

export function Download({
  kind,
  entry,
  file,
}: {
  kind: 'books' | 'documents';
  entry: Card;
  file: Media;
}): ReactNode {
  const { t } = useTranslation('resources');
  return (
    <>
      <ButtonAnchor href={downloadAddress(kind, entry)} download variant="accent" icon={DownloadIcon}>
        {t('download')}
      </ButtonAnchor>
      <FileBadge file={file} />
    </>
  );
}
