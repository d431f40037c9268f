// Apart from `validation.ts`, so that a form can read yup's errors without bringing yup into its page.
import type { ValidationError } from './validation';

const NAME_NO_LIMIT = ['too-many', 'too-few', 'too-long', 'too-short', 'out-of-range'];

/** For a screen: a problem whose words name no limit is followed by it, as in `too-many max 30`. */
export function problemWithLimit({ message, params = {} }: ValidationError): string {
  const bound = ['max', 'min'].find((name) => typeof params[name] === 'number');
  return bound && NAME_NO_LIMIT.includes(message) ? `${message} ${bound} ${String(params[bound])}` : message;
}

/** The first problem of each field. */
export function fieldErrors(
  error: ValidationError,
  name = ({ message }: ValidationError): string => message,
): Record<string, string> {
  const problems = error.inner.length > 0 ? error.inner : [error];
  return Object.fromEntries(problems.map((problem) => [problem.path ?? '', name(problem)]).reverse());
}
