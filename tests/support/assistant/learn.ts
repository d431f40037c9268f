import { DIGITS, type Model, WEIGHT } from '../../../cms/src/domain/assistant/guesses';
import { type Example, placeOf } from '../classifier';

const PASSES = 12;
const RATE = 1.5;
/** The right label must lead by this much before an example stops teaching. */
const MARGIN = 3;
/** That lead makes the sums too sure. Scaled by this, the chances match how often they are right. */
const CALM = 0.8;
/** Smaller weights are left out, and the rest are learnt again without them. */
const LEAST = 0.35;
const NEGLIGIBLE = 0.003;
/** How often a feature is hidden. Were the rules' phrases always shown, little else would be learnt. */
const HIDDEN = { cues: 0.5, other: 0.4 };

const isCue = (name: string): boolean => /^!|^@no cue/.test(name);

/** Stochastic gradient descent, with the same result each time. */
export function learn(examples: Example[]): Model {
  const labels = [...new Set(examples.map(({ label }) => label))].sort();
  const ids = new Map<string, number>();
  const idOf = (name: string): number => ids.get(name) ?? ids.set(name, ids.size).size - 1;
  const shuffled = examples
    .map(({ text, label, features }) => ({
      place: placeOf(text),
      label: labels.indexOf(label),
      features: features.map(([name, value]) => ({
        at: idOf(name) * labels.length,
        value,
        cue: isCue(name),
      })),
    }))
    .sort((one, other) => one.place - other.place);
  let seed = 1;
  const random = (): number => (seed = (seed * 48271) % 2147483647) / 2147483647;

  function descend(allowed?: Float32Array): Float32Array {
    const weights = new Float32Array(ids.size * labels.length);
    const shares = new Float64Array(labels.length);
    for (let pass = 0; pass < PASSES; pass++)
      for (const { label, features } of shuffled) {
        const hidesCues = random() < HIDDEN.cues;
        const shown = features.filter(({ cue }) => (cue ? !hidesCues : random() >= HIDDEN.other));
        shares.fill(0);
        for (const { at, value } of shown)
          for (let one = 0; one < labels.length; one++) shares[one] += value * weights[at + one];
        shares[label] -= MARGIN;
        let total = 0;
        for (let one = 0; one < labels.length; one++) total += shares[one] = Math.exp(shares[one]);
        for (let one = 0; one < labels.length; one++) {
          const step = RATE * (1 - pass / PASSES) * (Number(one === label) - shares[one] / total);
          if (Math.abs(step) < NEGLIGIBLE) continue;
          for (const { at, value } of shown)
            if (!allowed || Math.abs(allowed[at + one]) >= LEAST) weights[at + one] += step * value;
        }
      }
    return weights;
  }

  const weights = descend(descend());
  const packed = [...ids].flatMap(([name, id]) => {
    const digits = labels.map((_, label) => {
      const size = Math.round(
        (weights[id * labels.length + label] * CALM * (1 - HIDDEN.other)) / WEIGHT.step,
      );
      return size ? DIGITS[label] + DIGITS[Math.min(Math.max(size + WEIGHT.zero, 0), DIGITS.length - 1)] : '';
    });
    return digits.some(Boolean) ? `${name}:${digits.join('')}` : [];
  });
  return { labels, weights: packed.sort().join('|') };
}
