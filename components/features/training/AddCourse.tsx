import { ListPlus } from 'lucide';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Link } from '@/components/ui/Link';
import { Notice } from '@/components/ui/Notice';
import { useRead } from '@/components/ui/requests/useRead';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { type CoursePage, getMyCourses, saveMyCourse } from '@/services/training';

export default function AddCourse({ course, mine }: CoursePage): ReactNode {
  const { t } = useTranslation('training');
  const added = useRead(
    ['course-added', course.documentId],
    async (cms) => (await getMyCourses(cms)).some((own) => own.course.documentId === course.documentId),
    { initial: mine !== null },
  );
  const add = useWrite((cms) => saveMyCourse(cms, course).then(() => added.show(true)));

  return added.data ? (
    <Notice tone="success">
      {t('mine.added')} <Link href={paths.myCourses}>{t('mine.title')}</Link>
    </Notice>
  ) : (
    <Button variant="outline" icon={ListPlus} busy={add.busy} onClick={() => add.run()}>
      {t('mine.add')}
    </Button>
  );
}
