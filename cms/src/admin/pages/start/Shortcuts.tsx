import { Flex, LinkButton } from '@strapi/design-system';
import { useAuth } from '@strapi/strapi/admin';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { Pair } from '../../../shared/locales';
import { useWords } from '../../kit/words';

export interface Shortcut {
  to: string;
  title: Pair;
  action: string;
  subject?: string;
}

/** The menu has only icons, and on a phone it hides Darbi's pages. These are the ones that this person may open. */
export function Shortcuts({ shortcuts }: { shortcuts: Shortcut[] }): ReactElement {
  const t = useWords(Object.fromEntries(shortcuts.map(({ to, title }) => [to, title])));
  const permissions = useAuth('Shortcuts', (auth) => auth.permissions);
  const allowed = shortcuts.filter(({ action, subject }) =>
    permissions.some((held) => held.action === action && (!subject || held.subject === subject)),
  );
  return (
    <Flex gap={2} wrap="wrap" padding={1}>
      {allowed.map(({ to }) => (
        <LinkButton key={to} tag={Link} to={to} variant="secondary" size="L">
          {t(to)}
        </LinkButton>
      ))}
    </Flex>
  );
}
