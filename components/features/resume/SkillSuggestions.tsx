import { Lightbulb, Plus } from 'lucide';
import { type ReactNode, useRef, useState } from 'react';
import type { Cv, SkillSuggestions as Group } from '@shared/cv';
import { Button, ButtonLink } from '@/components/ui/Button';
import { Row, Section, Stack } from '@/components/ui/Layout';
import type { Read } from '@/components/ui/requests/useRead';
import { isSecondTap, useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { acceptSkill } from '@/services/cv';
import { paths } from '@/services/paths';

type Skill = Group['skills'][number];

export function SkillSuggestions({ cv }: { cv: Read<Cv> }): ReactNode {
  const { t } = useTranslation('resume');
  const [added, setAdded] = useState('');
  const status = useRef<HTMLParagraphElement>(null);
  const accept = useWrite(async (cms, skill: Skill) => {
    cv.show(await acceptSkill(cms, skill));
    setAdded(skill.skill);
    // The button that had the focus has gone.
    status.current?.focus({ preventScroll: true });
  });
  const { suggestions } = cv.data;

  return (
    <Section
      panel
      title={t('skills.title')}
      intro={t(suggestions.length > 0 ? 'skills.intro' : 'skills.none')}
      icon={Lightbulb}
    >
      <p ref={status} role="status" tabIndex={-1}>
        {added && t('skills.added', { skill: added })}
      </p>
      {suggestions.map(({ because, profession, skills }) => (
        <Stack key={profession}>
          <h3>{t(`skills.${because}`, { profession })}</h3>
          <Row>
            {skills.map((skill) => (
              <Button
                key={skill.skill}
                variant="outline"
                size="small"
                icon={Plus}
                aria-label={t('skills.add', { skill: skill.skill })}
                onClick={() => isSecondTap() || accept.run(skill)}
              >
                <bdi>{skill.skill}</bdi>
              </Button>
            ))}
          </Row>
        </Stack>
      ))}
      {!suggestions.some(({ because }) => because === 'target') && (
        <Row>
          <ButtonLink href={paths.nextCareer} variant="quiet" size="small">
            {t('skills.choose')}
          </ButtonLink>
        </Row>
      )}
    </Section>
  );
}
