import { Dialog } from './mui/Dialog';
import { type ReactNode, useId, useRef } from 'react';
import { Panel } from './Layout';
import { mayLeave } from './requests/leaving';
import { useBackCloses } from './useBackCloses';

export function FormDialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ReactNode;
}): ReactNode {
  const titleId = useId();
  const content = useRef<HTMLDivElement>(null);
  useBackCloses(() => mayLeave(content.current) && onClose());
  return (
    // A stray tap beside the dialog must not throw away what was typed.
    <Dialog
      ref={content}
      open
      fullWidth
      maxWidth="sm"
      aria-labelledby={titleId}
      onClose={(_, cause) => cause !== 'backdropClick' && mayLeave(content.current) && onClose()}
    >
      <Panel>
        <h2 id={titleId}>{title}</h2>
        {children}
      </Panel>
    </Dialog>
  );
}
