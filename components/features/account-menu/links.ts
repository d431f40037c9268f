import {
  Bell,
  Heart,
  KeyRound,
  type IconNode,
  MessagesSquare,
  NotebookPen,
  School,
  ShieldCheck,
  UserRound,
  UsersRound,
} from 'lucide';
import type { Viewer } from '@shared/accounts';
import { paths } from '@/services/paths';

interface AccountLink {
  /** A key under `account` in the common translations. */
  label: string;
  href: string;
  icon: IconNode;
}

export const accountLinks = ({ provider, accountType, signInName }: Viewer): AccountLink[] => [
  { label: 'allNotifications', href: paths.notifications, icon: Bell },
  { label: 'favorites', href: paths.favorites, icon: Heart },
  { label: 'conversations', href: paths.chat, icon: MessagesSquare },
  { label: 'profile', href: paths.profile, icon: UserRound },
  ...(accountType === 'student' ? [{ label: 'record', href: paths.record, icon: NotebookPen }] : []),
  ...(accountType === 'consultant' ? [] : [{ label: 'family', href: paths.family, icon: UsersRound }]),
  ...(['consultant', 'guardian'].includes(accountType)
    ? []
    : [{ label: 'classes', href: paths.classes, icon: School }]),
  ...(signInName ? [{ label: 'mySignIn', href: paths.mySignIn, icon: ShieldCheck }] : []),
  ...(provider === 'local' ? [{ label: 'changePassword', href: paths.changePassword, icon: KeyRound }] : []),
];
