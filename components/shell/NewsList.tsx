import { CircleAlert, CircleCheck, X } from 'lucide';
import { useRouter } from 'next/router';
import { type ReactNode, useEffect } from 'react';
import { Icon } from '@/components/ui/Icon';
import { Link } from '@/components/ui/Link';
import { type News, setNotices } from '@/components/ui/requests/notices';
import { useTranslation } from '@/components/ui/texts';
import { pathOf } from '@/services/query';

const SHOWN_MS = 8000;

/** What became of work that waited for the line. A problem, or news that leads elsewhere, stays until it is closed. */
export default function NewsList({ news }: { news: News[] }): ReactNode {
  const { t } = useTranslation();
  const here = pathOf(useRouter().asPath);

  useEffect(() => {
    const lasting = news.filter(({ href, isProblem }) => isProblem || pathOf(href) !== here);
    if (lasting.length === news.length) return;
    const timer = setTimeout(() => setNotices({ news: lasting }), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [news, here]);

  return news.map((one) => {
    const close = (): void => setNotices({ news: news.filter((other) => other !== one) });
    return (
      <p key={one.href} role={one.isProblem ? 'alert' : undefined}>
        <Icon of={one.isProblem ? CircleAlert : CircleCheck} size={20} />
        <span>{one.text}</span>
        {pathOf(one.href) !== here && (
          <Link href={one.href} onClick={close}>
            {t('line.open')}
          </Link>
        )}
        <button type="button" aria-label={t('actions.close')} onClick={close}>
          <Icon of={X} size={20} />
        </button>
      </p>
    );
  });
}
