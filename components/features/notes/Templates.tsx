import { LayoutTemplate } from 'lucide';
import dynamic from 'next/dynamic';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Row } from '@/components/ui/Layout';
import { Unseen } from '@/components/ui/requests/on-demand';
import { useTranslation } from '@/components/ui/texts';
import type { TemplatesProps } from './TemplatesDialog';

const TemplatesDialog = dynamic(() => import('./TemplatesDialog'), { loading: Unseen });

export function Templates(props: TemplatesProps): ReactNode {
  const { t } = useTranslation('notes');
  const [isOpen, setOpen] = useState(false);
  return (
    <Row>
      <Button variant="outline" size="small" icon={LayoutTemplate} onClick={() => setOpen(true)}>
        {t(`${props.note}.templates`)}
      </Button>
      {isOpen && <TemplatesDialog {...props} onClose={() => setOpen(false)} />}
    </Row>
  );
}
