import { withCms } from '../portal/channel';
import { commandLine } from '../setup/caller';
import { FLAG, readArguments } from './arguments';

const USAGE = `Usage: ${commandLine('remove-samples')} [--dry-run]`;

export async function removeSamples(args: string[]): Promise<void> {
  const { values } = readArguments(args, { usage: USAGE, options: { 'dry-run': FLAG }, mostWords: 0 });
  const dryRun = values['dry-run'];
  const removed = await withCms((send) => send('remove-samples', { dryRun }));
  if (removed.length === 0) return console.log('There is no sample content.');
  console.log(dryRun ? 'Would remove:' : 'Removed:');
  for (const { name, count } of removed) console.log(`  ${name}: ${count}`);
}
