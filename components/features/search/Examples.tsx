import type { ReactNode } from 'react';
import { ChipLink } from '@/components/ui/Chip';
import { Row, Stack } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import { resultsPath } from '@/services/search-paths';

const EXAMPLES = ['doctor', 'cars', 'design', 'computers', 'skill'];

/** Shows that everyday words will do. */
export function Examples({ onFollow }: { onFollow?: () => void }): ReactNode {
  const { t } = useTranslation('search');
  return (
    <Stack>
      <p>{t('examples.intro')}</p>
      <Row>
        {EXAMPLES.map((name) => t(`examples.${name}`)).map((word) => (
          <ChipLink key={word} href={resultsPath({ word })} onClick={onFollow}>
            {word}
          </ChipLink>
        ))}
      </Row>
    </Stack>
  );
}
