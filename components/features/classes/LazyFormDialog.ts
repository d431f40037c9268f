import dynamic from 'next/dynamic';
import { Unseen } from '@/components/ui/requests/on-demand';

/** For a dialog whose form is written in its screen's file: MUI comes when it opens. */
export const FormDialog = dynamic(
  () => import('@/components/ui/FormDialog').then((file) => file.FormDialog),
  {
    ssr: false,
    loading: Unseen,
  },
);
