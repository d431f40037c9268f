import { currentNotices, type News, setNotices } from './notices';

/** Tells what became of work that had to wait. Unlike a toast, one piece does not push another away. */
export function addNews(news: News): void {
  setNotices({ news: [...(currentNotices().news ?? []).filter(({ href }) => href !== news.href), news] });
}
