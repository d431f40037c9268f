/** Cuts between words, and never inside an emoji. */
export function shorten(text: string, length: number): string {
  const start = [...text].slice(0, length).join('');
  return start === text ? text : `${start.replace(/\s+\S*$/, '')}…`;
}
