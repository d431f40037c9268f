// How likely each intent is, by multinomial logistic regression. Training is in tests/support/assistant.
import type { Feature } from '../classifier';
import type { Intent } from './intents';

export interface Model {
  /** The intents, and `distress`. */
  labels: string[];
  /** Parted by `|`: a feature's name, `:`, then two of `DIGITS` for each weight, its label's place and its size. */
  weights: string;
}

export const DIGITS =
  'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789!#$%&()*+,-./;<=>?@[]^_{}~';
export const WEIGHT = { step: 0.08, zero: 30 };

export interface Guess {
  intent: Intent;
  chance: number;
}

interface Guesses {
  /** The likeliest first, supposing that the message is no cry for help. */
  ranked: Guess[];
  /** The chance that it is one. */
  distress: number;
}

/** The answer to one of these serves the others too, so doubt between them is no reason to ask back. */
const KIN: Intent[][] = [
  ['eligibility', 'entry-conditions', 'what-average-opens'],
  ['how-to-become', 'job-description'],
  ['how-to-become', 'subjects-for-career'],
  ['subject-leads-to', 'major-leads-to'],
  ['subject-leads-to', 'subjects-for-career'],
  ['undecided', 'likes-dislikes'],
  ['where-to-apply', 'not-held-vacancies'],
];

export const areKin = (one: Intent, other: Intent): boolean =>
  one === other || KIN.some((kin) => kin.includes(one) && kin.includes(other));

/** The chance that this intent's answer is the one wanted. */
export const chanceOf = (intent: Intent, ranked: Guess[]): number =>
  ranked.reduce((sum, guess) => sum + (areKin(intent, guess.intent) ? guess.chance : 0), 0);

export class Guesser {
  private readonly labels: string[];
  private readonly weights: Map<string, string>;

  constructor({ labels, weights }: Model) {
    this.labels = labels;
    this.weights = new Map(weights.split('|').map((feature) => feature.split(':') as [string, string]));
  }

  /** `odds` favours the intents that the conversation makes likely. */
  guess(features: Feature[], odds: Partial<Record<string, number>> = {}): Guesses {
    const sums = this.labels.map(() => 0);
    for (const [name, value] of features) {
      const packed = this.weights.get(name) ?? '';
      for (let at = 0; at < packed.length; at += 2) {
        const label = DIGITS.indexOf(packed.charAt(at));
        const weight = (DIGITS.indexOf(packed.charAt(at + 1)) - WEIGHT.zero) * WEIGHT.step;
        sums[label] = (sums[label] ?? 0) + value * weight;
      }
    }
    const shares = this.labels.map((label, at) => ({
      label,
      share: Math.exp(sums[at] ?? 0) * (odds[label] ?? 1),
    }));
    const intents = shares.filter(({ label }) => label !== 'distress');
    const [all = 1, ordinary = 1] = [shares, intents].map((list) =>
      list.reduce((sum, { share }) => sum + share, 0),
    );
    return {
      ranked: intents
        .map(({ label, share }) => ({ intent: label as Intent, chance: share / ordinary }))
        .sort((a, b) => b.chance - a.chance),
      distress: 1 - ordinary / all,
    };
  }
}
