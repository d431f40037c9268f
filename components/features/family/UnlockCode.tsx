import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Code } from '@/components/ui/Code';
import { Row } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { makeUnlockCode } from '@/services/family';

/** For the guardian of a child whose account a school's reset has locked. */
export function UnlockCode({ link }: { link: string }): ReactNode {
  const { t } = useTranslation('family');
  const [code, setCode] = useState<string>();
  const make = useWrite(async (cms) => setCode((await makeUnlockCode(cms, link)).code));
  return (
    <Notice>
      <p>{t('unlock.text')}</p>
      <div role="status">{code && <Code code={code} />}</div>
      <Row>
        <Button size="small" busy={make.busy} onClick={() => make.run()}>
          {t('unlock.make')}
        </Button>
      </Row>
    </Notice>
  );
}
