import { Copy, Printer, Send, Share2 } from 'lucide';
import { type ReactNode, useState } from 'react';
import { type Applicant, isReserved } from '@shared/applicant';
import { Button, ButtonLink } from '@/components/ui/Button';
import { FileButton } from '@/components/ui/FileButton';
import { useViewer } from '@/components/ui/frame';
import { Row, Section, SmallPrint } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { showToast } from '@/components/ui/requests/notices';
import { useTranslation } from '@/components/ui/texts';
import { LIST_PDF } from '@/services/admission-list';
import { paths } from '@/services/paths';
import styles from './List.module.css';
import { codesText, offeredAmong, sharedText } from './list-text';
import { useRehearsal } from './useRehearsal';
import type { Review } from './useReview';

/** The ways out of the screen: the clipboard, paper, and other people. */
export function TakeAway({ review, applicant }: { review: Review; applicant?: Applicant }): ReactNode {
  const { t } = useTranslation('list');
  const viewer = useViewer();
  const [uncopied, setUncopied] = useState('');
  const programmes = offeredAmong(review.lines);
  const past = useRehearsal(programmes);
  const caution = past ? t('out.rehearsal', { year: past }) : '';
  const hasReserved = programmes.some(isReserved);

  async function copy(text: string, said: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setUncopied('');
      showToast({ text: said });
    } catch {
      setUncopied(text);
    }
  }

  async function share(): Promise<void> {
    const text = sharedText(programmes, t('out.heading'), caution);
    try {
      await navigator.share({ text });
    } catch (error) {
      const isCancelled = error instanceof DOMException && error.name === 'AbortError';
      if (!isCancelled) await copy(text, t('out.textCopied'));
    }
  }

  return (
    <Section panel title={t('out.title')} icon={Share2} className="screen-only">
      <Row>
        {programmes.some(({ code }) => code) && (
          <Button
            size="small"
            icon={Copy}
            disabled={!review.isLoaded}
            onClick={() =>
              copy(codesText(programmes, caution), t(past ? 'out.copiedRehearsal' : 'out.copied'))
            }
          >
            {t('out.copy')}
          </Button>
        )}
        <FileButton
          path={LIST_PDF}
          data={{ choices: review.lines.map(({ choice }) => choice), applicant }}
          icon={Printer}
        >
          {t('out.print')}
        </FileButton>
        <Button variant="outline" size="small" icon={Share2} disabled={!review.isLoaded} onClick={share}>
          {t('out.share')}
        </Button>
        {(viewer?.accountType ?? 'student') === 'student' && (
          <ButtonLink href={paths.sendToParent} variant="outline" size="small" icon={Send}>
            {t('out.toParent')}
          </ButtonLink>
        )}
      </Row>
      {uncopied && (
        <label className={styles.uncopied}>
          <span role="alert">{t('out.copyByHand')}</span>
          <textarea readOnly dir="auto" rows={6} value={uncopied} onFocus={({ target }) => target.select()} />
        </label>
      )}
      <SmallPrint>{t(hasReserved ? 'out.withoutReserved' : 'out.withoutScores')}</SmallPrint>
      {viewer && (
        <ul className={styles.people}>
          {viewer.accountType === 'student' && (
            <li>
              <Link href={paths.family}>{t('out.guardian')}</Link>
            </li>
          )}
          <li>
            <Link href={paths.booking()}>{t('out.advisor')}</Link>
          </li>
          <li>
            <Link href={paths.ask({ attach: 'admissionList' })}>{t('out.ask')}</Link>
          </li>
        </ul>
      )}
    </Section>
  );
}
