import { parseArgs, type ParseArgsConfig } from 'node:util';
import { Failure } from '../setup/tasks.cjs';

export const FLAG = { type: 'boolean', default: false } as const;

type Options = NonNullable<ParseArgsConfig['options']>;

export type Arguments<Given extends Options> = ReturnType<
  typeof parseArgs<{ options: Given; allowPositionals: true }>
>;

/** Refuses, with `usage`, a flag that the command does not have and more than `mostWords` other words. */
export function readArguments<Given extends Options>(
  args: string[],
  { usage, options, mostWords = Infinity }: { usage: string; options: Given; mostWords?: number },
): Arguments<Given> {
  // Without the "--" before it, npm takes this flag for its own and the command would write.
  const dryRun = process.env.npm_config_dry_run === 'true' ? ['--dry-run'] : [];
  try {
    const given = parseArgs({ args: [...dryRun, ...args], options, allowPositionals: true });
    const [extra] = given.positionals.slice(mostWords);
    if (extra !== undefined) throw new Error(`Unexpected argument '${extra}'`);
    return given;
  } catch (error) {
    throw new Failure(`${(error as Error).message}\n\n${usage}`);
  }
}
