import { ChevronRight, HeartHandshake, RotateCcw } from 'lucide';
import { type ReactNode, useId } from 'react';
import type { Answer, Choice, Offer, Source } from '@shared/assistant';
import { toLatinDigits } from '@shared/digits';
import { COMPARED_JOBS } from '@shared/limits';
import { directionOf } from '@shared/locales';
import { Button, ButtonLink } from '@/components/ui/Button';
import { ChipLink } from '@/components/ui/Chip';
import { Icon } from '@/components/ui/Icon';
import { Row } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { Notice } from '@/components/ui/Notice';
import { ReachPerson } from '@/components/ui/ReachPerson';
import { useTranslation } from '@/components/ui/texts';
import { entryPath, paths } from '@/services/paths';
import styles from './Assistant.module.css';

const OFFER_PATHS: Record<Offer, (sources: Source[]) => string> = {
  advisor: () => paths.booking(),
  contact: () => paths.contact,
  scale: () => paths.careerTest,
  plan: () => paths.studyPlan,
  compare: (sources) => paths.comparison(sources.slice(0, COMPARED_JOBS.max).map(({ slug }) => slug)),
};

/** The text stays text. The only links are to the portal's own records, and only those that it cites. */
function citedSources({ text, sources }: Answer): { source: Source; number: number }[] {
  const cited =
    toLatinDigits(text)
      .match(/\[[\d\s,،]+\]/g)
      ?.join()
      .match(/\d+/g)
      ?.map(Number) ?? [];
  return sources
    .map((source, index) => ({ source, number: index + 1 }))
    .filter(({ number }) => cited.includes(number));
}

/** Models write Markdown even when told not to, and a screen reader would read out each sign. */
const withoutEmphasis = (text: string): string => text.replace(/\*{2,}|^#{1,6} /gm, '');

interface AnswerBubbleProps {
  answer: Answer;
  writing: boolean;
  onRetry?: () => void;
  onChoose?: (choice: Choice) => void;
}

export function AnswerBubble({ answer, writing, onRetry, onChoose }: AnswerBubbleProps): ReactNode {
  const { t } = useTranslation('assistant');
  const { by, lang, links, choices, sources, problem } = answer;
  const textId = useId();
  // An answer that failed in the browser, or was stored by an earlier release, has no links of its own.
  const [cited, offers] = links ? [[], []] : [citedSources(answer), answer.offers];
  const text = links ? answer.text.replace(/\s?\[[\d٠-٩\s,،]+\]/g, '') : answer.text;
  const isReplaced = by !== 'model' && problem !== 'assistant-allowance';
  // A failure in the browser, or an answer stored long ago, has no help lines of its own.
  const isUnsure = by !== 'guide' || Boolean(problem ?? answer.helpLines);

  return (
    <div className={styles.answer} data-help={by === 'help' || undefined} aria-busy={writing}>
      {by === 'help' && <Icon of={HeartHandshake} size={28} />}
      <h2 className="visually-hidden">{t('answer')}</h2>
      {(text || writing) && (
        <p id={textId} dir={lang ? directionOf(lang) : 'auto'} lang={lang}>
          {withoutEmphasis(text) || t('thinking')}
        </p>
      )}
      {by === 'help' && <ReachPerson />}
      {problem && (
        <Notice tone={problem === 'stopped' || by !== 'model' ? 'info' : 'error'}>
          <p>{t(isReplaced ? 'builtIn' : problem === 'stopped' ? 'stopped' : `errors:${problem}`)}</p>
          {onRetry && by === 'model' && (
            <Button variant="outline" size="small" icon={RotateCcw} onClick={onRetry}>
              {t('retry')}
            </Button>
          )}
        </Notice>
      )}
      {choices && onChoose && (
        <div role="group" aria-label={t('choices')} aria-describedby={textId} className={styles.choices}>
          {choices.map((choice) => (
            <button key={choice.label} type="button" lang={lang} dir="auto" onClick={() => onChoose(choice)}>
              {choice.label}
            </button>
          ))}
        </div>
      )}
      {links && links.length > 0 && (
        <ul aria-label={t('links')} className={styles.links}>
          {links.map(({ label, path }) => (
            <li key={path}>
              <Link href={path}>
                <bdi lang={lang}>{label}</bdi>
                <Icon of={ChevronRight} size={18} className="mirrored" />
              </Link>
            </li>
          ))}
        </ul>
      )}
      {cited.length > 0 && (
        <Row role="group" aria-label={t('sources')}>
          {cited.map(({ source, number }) => (
            <ChipLink key={number} href={entryPath(source)}>
              <b>{number}</b> <bdi lang={source.lang}>{source.title}</bdi>
            </ChipLink>
          ))}
        </Row>
      )}
      {offers.length > 0 && (
        <Row>
          {offers.map((offer, index) => (
            <ButtonLink
              key={offer}
              href={OFFER_PATHS[offer](sources)}
              variant={index === 0 ? 'primary' : 'outline'}
              size="small"
            >
              {t(`offer.${offer}`)}
            </ButtonLink>
          ))}
        </Row>
      )}
      {!writing && by !== 'help' && isUnsure && <ReachPerson />}
    </div>
  );
}
