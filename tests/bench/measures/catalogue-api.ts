import { ApiClient, bodyOf } from '../../support/api';
import type { Stage } from '../catalogues';
import { startStockFind } from '../rivals/stock-find';
import { type Figure, shown, sideBySide } from '../tools/figure';
import { wrk } from '../tools/wrk';

const AT_LEAST = 20;

const PAGES = ['ar', 'en'].flatMap((locale) =>
  Array.from({ length: 100 }, (_, index) => ({ locale, page: index + 1 })),
);

const STOCK_CARD = 'fields=title,slug,code,jobZone,description&populate[sectors][fields]=title,slug';
const STOCK_DETAIL = 'sectors,workplaces,qualifications,workEnvironments,futureSkills,relatedJobs'
  .split(',')
  .map((link, index) => `populate[${index}]=${link}`)
  .join('&');

export async function catalogueApi({ cmsUrl, source, slugs }: Stage): Promise<Figure[]> {
  const stock = await startStockFind(source);
  const reads = {
    list: {
      ours: PAGES.map(({ locale, page }) => `/api/jobs?locale=${locale}&page=${page}`),
      theirs: PAGES.map(
        ({ locale, page }) =>
          `/stock/jobs?locale=${locale}&sort=title&pagination[page]=${page}&pagination[pageSize]=12&${STOCK_CARD}`,
      ),
    },
    profession: {
      ours: slugs.map((slug) => `/api/jobs/${slug}?locale=ar`),
      theirs: slugs.map((slug) => `/stock/jobs?locale=ar&filters[slug]=${slug}&${STOCK_DETAIL}`),
    },
  };
  const rate = (url: string, paths: string[]) => async () =>
    (await wrk(url, paths, { seconds: 3 })).perSecond;

  try {
    const figures: Figure[] = [];
    for (const [read, { ours, theirs }] of Object.entries(reads)) {
      const { data } = bodyOf(await new ApiClient({ url: stock.url, publicUrl: stock.url }).get(theirs[0]));
      if (!data[0].sectors) throw new Error('The stock route gave no relations.');
      const unseen = ours.map((path) => `${path}&unseen={n}`);
      const rates = await sideBySide({
        stock: rate(stock.url, theirs),
        usual: rate(cmsUrl, ours),
        uncached: rate(cmsUrl, unseen),
      });
      const against = (perSecond: number) =>
        `${shown(perSecond / rates.stock, 1)}× (${shown(perSecond)} a second against ${shown(rates.stock)})`;
      figures.push(
        {
          name: `Catalogue API, ${read}`,
          measured: against(rates.usual),
          target: { text: `at least ${AT_LEAST}×`, met: rates.usual / rates.stock >= AT_LEAST },
        },
        { name: `Catalogue API, ${read}, no address twice`, measured: against(rates.uncached) },
      );
    }
    return figures;
  } finally {
    await stock.stop();
  }
}
