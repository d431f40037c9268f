import type { ComponentType } from 'react';

/** The parts of the shell that features supply. `pages/_app.tsx` names them. */
export interface ShellSlots {
  Search: ComponentType;
  Account: ComponentType;
  VisitorLinks: ComponentType<{ inDrawer?: boolean }>;
  WeakLine: ComponentType;
  LessonWatch: ComponentType;
  MaintenanceDialog: ComponentType;
}
