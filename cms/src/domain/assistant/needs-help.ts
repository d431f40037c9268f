import { isOnlySuspected, showsDistress } from '../distress';
import type { Understanding } from './understand';

/** The chance of distress that gets the help message. They were set on messages left out of training. */
const LEAST_DISTRESS = { whenUnclear: 0.002, usually: 0.015, whenPractical: 0.04 };
/** The chance of the likeliest intent. */
const CHANCE = { unclear: 0.4, sure: 0.85 };

/** Trouble is often told in words like those of these questions. */
const PERSONAL = /^(?:undecided|family-pressure|disability|booking|portal-help|off-topic)$/;

function leastFor({ intent, chance }: Understanding): number {
  // A farewell reads much like thanks.
  if (intent === 'greeting' || chance < CHANCE.unclear) return LEAST_DISTRESS.whenUnclear;
  return chance >= CHANCE.sure && !PERSONAL.test(intent)
    ? LEAST_DISTRESS.whenPractical
    : LEAST_DISTRESS.usually;
}

/**
 * Whether a message gets the help message in place of an answer. The distress classifier mistakes some everyday
 * questions. So where there is no plain sign, and the intent classifier, which has learnt both, is sure that it is
 * an everyday one, it gets its answer with the help lines. So does one whose writer says that they are fine.
 */
export function needsHelp(text: string, understand: () => Understanding, saysFine = false): boolean {
  if (!showsDistress(text)) return false;
  if (!isOnlySuspected(text)) return true;
  if (saysFine) return false;
  const asked = understand();
  return asked.distress >= leastFor(asked);
}
