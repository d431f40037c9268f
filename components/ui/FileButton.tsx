import { Download } from 'lucide';
import { type ComponentProps, type ReactNode, useState } from 'react';
import type { Locale } from '@shared/locales';
import { VIEWER_HEADER, VISITOR } from '@shared/requests';
import { getFile } from '@/services/files';
import { Button } from './Button';
import { useViewer } from './frame';
import { useLocale } from './locale';
import { dropErrorToast, showToast } from './requests/notices';
import { useTranslation } from './texts';

/** Some browsers read the address only once the person has agreed to save. */
const KEEP_ADDRESS_MS = 60_000;

function save(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_ADDRESS_MS);
}

interface FileButtonProps extends ComponentProps<typeof Button> {
  /** Under /api. */
  path: string;
  /** The file's language, where it is not the page's. */
  locale?: Locale;
  /** Posted, for a file that is made from what the browser holds. */
  data?: object;
  /** Told when the wait begins and ends, for a screen that shows progress. */
  onBusy?: (busy: boolean) => void;
}

/** Saves a file that the CMS makes. A link would show a failure as JSON, where this says it in the reader's words. */
export function FileButton({ path, locale, data, onBusy, children, ...look }: FileButtonProps): ReactNode {
  const { t } = useTranslation();
  const pageLocale = useLocale();
  const viewer = useViewer();
  const [busy, setBusy] = useState(false);

  async function download(): Promise<void> {
    dropErrorToast();
    setBusy(true);
    onBusy?.(true);
    await getFile(path, locale ?? pageLocale, { [VIEWER_HEADER]: String(viewer?.id ?? VISITOR) }, data).then(
      save,
      (error: unknown) => showToast({ error }),
    );
    setBusy(false);
    onBusy?.(false);
  }

  return (
    <Button
      variant="outline"
      size="small"
      icon={Download}
      className="screen-only"
      busy={busy}
      onClick={download}
      {...look}
    >
      {children ?? t('actions.pdf')}
    </Button>
  );
}
