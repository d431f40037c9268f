const isParameter = (part: string): boolean => part.startsWith('[');

/** Fixed parts sort before parameters, from the left, as Next matches them. */
const shapeOf = (parts: string[]): string => parts.map((part) => Number(isParameter(part))).join('');

/** From the files under `pages`, makes the function that names an address's page, such as `/jobs/[slug]`. */
export function routeNamer(files: string[]): (url: string) => string {
  const pages = files
    .filter((file) => file.endsWith('.tsx') && !/^_|\[\.\.\./.test(file))
    .map((file) => file.replace(/(^|[\\/])index\.tsx$|\.tsx$/, '').split(/[\\/]/))
    .sort((a, b) => shapeOf(a).localeCompare(shapeOf(b)));

  return (url) => {
    const [path = ''] = url.split('?', 1);
    if (/^\/(api|uploads)(\/|$)/.test(path)) return 'cms';
    const asked = path
      .replace(/^\/_next\/data\/[^/]+(.*)\.json$/, '$1')
      .replace(/^(\/(ar|en)(?=\/|$))?\/?/, '')
      .split('/');
    const page = pages.find(
      (parts) =>
        parts.length === asked.length &&
        parts.every((part, index) => part === asked[index] || (isParameter(part) && asked[index])),
    );
    return page ? `/${page.join('/')}` : 'none';
  };
}
