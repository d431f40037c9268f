import { withCms } from '../portal/channel';
import { commandLine } from '../setup/caller';
import { Failure } from '../setup/tasks.cjs';

export async function removeSamples(args: string[]): Promise<void> {
  if (args.some((arg) => arg !== '--dry-run'))
    throw new Failure(`Usage: ${commandLine('remove-samples')} [--dry-run]`);
  // Without the "--" before it, npm takes the flag for its own.
  const dryRun = args.length > 0 || process.env.npm_config_dry_run === 'true';
  const removed = await withCms((send) => send('remove-samples', { dryRun }));
  if (removed.length === 0) return console.log('There is no sample content.');
  console.log(dryRun ? 'Would remove:' : 'Removed:');
  for (const { name, count } of removed) console.log(`  ${name}: ${count}`);
}
