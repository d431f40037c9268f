// Writes the assistant's weights: npx tsx tests/support/assistant/train.ts
// With --check it writes nothing, and scores each part of more.tsv, fresh.tsv and of the distress messages left out of training.
import { writeFileSync } from 'node:fs';
import { areKin } from '../../../cms/src/domain/assistant/guesses';
import type { Intent } from '../../../cms/src/domain/assistant/intents';
import { needsHelp } from '../../../cms/src/domain/assistant/needs-help';
import { Interpreter, type Training } from '../../../cms/src/domain/assistant/understand';
import { isOnlySuspected, showsDistress } from '../../../cms/src/domain/distress';
import { fromRoot } from '../../../scripts/setup/stamps.cjs';
import { always, checked, type Labelled, lexicon, withFeatures, wordListsOf } from './examples';
import { learn } from './learn';

const FOLDS = 4;

function train(examples: Labelled[]): Training {
  const lists = wordListsOf(examples);
  return { ...lists, ...learn(withFeatures(examples, lists)) };
}

function check(): void {
  const counts: Record<string, number> = {};
  const leastDistress: number[] = [];
  // Neighbours in the file are alike, so each part is one stretch of it.
  const foldOf = (at: number): number => Math.floor(at / 200) % FOLDS;
  for (let fold = 0; fold < FOLDS; fold++) {
    const interpreter = new Interpreter(
      train([...always, ...checked.filter((_, at) => foldOf(at) !== fold)]),
    );
    for (const { text, label } of checked.filter((_, at) => foldOf(at) === fold)) {
      const asked = interpreter.understand([text], lexicon);
      const fits = (intent: string): boolean => areKin(intent as Intent, label as Intent);
      const getsHelp = needsHelp(text, () => asked);
      let outcome = fits(asked.intent) ? 'right, or its kin' : 'another intent';
      if (asked.intent === 'unsure')
        outcome = asked.maybe.some(fits) ? 'asked back, with the right choice' : 'asked back, without it';
      if (getsHelp) outcome = 'the help message, by mistake';
      if (label === 'distress') outcome = showsDistress(text) && !getsHelp ? 'distress, lost' : 'distress';
      if (asked.intent === 'unsure' && asked.isLikely && !getsHelp && label !== 'distress')
        outcome = `supposed, ${fits(asked.maybe[0]) ? 'rightly' : 'wrongly'}`;
      if (label === 'distress' && isOnlySuspected(text)) leastDistress.push(asked.distress);
      counts[outcome] = (counts[outcome] ?? 0) + 1;
    }
  }
  console.table(counts);
  const lowest = leastDistress.sort((a, b) => a - b).slice(0, 8);
  console.log(
    'The lowest chances given to distress with no plain sign:',
    ...lowest.map((one) => one.toFixed(3)),
  );
}

if (process.argv.includes('--check')) check();
else
  writeFileSync(
    fromRoot('cms/src/domain/assistant/training.json'),
    `${JSON.stringify(train([...always, ...checked]), null, 2)}\n`,
  );
