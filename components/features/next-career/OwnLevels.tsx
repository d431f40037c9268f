import { SlidersHorizontal } from 'lucide';
import type { ReactNode } from 'react';
import { type CareerChoice, type MoveDetail, SKILL_LEVELS } from '@shared/next-career';
import { Button } from '@/components/ui/Button';
import { Row, Section, SmallPrint } from '@/components/ui/Layout';
import { Select } from '@/components/ui/Select';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { BarsLegend, LevelBars } from './LevelBars';
import styles from './NextCareer.module.css';
import { QueryForm } from './QueryForm';

export function OwnLevels({
  choice,
  skills,
}: {
  choice: CareerChoice;
  skills: MoveDetail['skills'];
}): ReactNode {
  const { t } = useTranslation('next-career');
  const { from, major, education, to } = choice;
  return (
    <Section panel title={t('gaps.skills')} intro={t('gaps.skillsIntro')} icon={SlidersHorizontal}>
      <BarsLegend t={t} />
      <QueryForm path={paths.careerGaps} keeps={{ from, major, education, to }} live>
        <ul className={`${styles.rows} ${styles.levels}`}>
          {skills.map((skill) => {
            const { key, name, meaning, have, need, estimate } = skill;
            // The estimate stays out of the address, which then holds only what the person corrected.
            const valueOf = (level: number): string => (level === estimate ? '' : `${key}:${level}`);
            return (
              <li key={key}>
                <div>
                  <label htmlFor={`level-${key}`}>{name}</label>
                  <SmallPrint id={`meaning-${key}`}>{meaning}</SmallPrint>
                </div>
                <div className={styles.rating}>
                  <Select
                    id={`level-${key}`}
                    name="levels"
                    defaultValue={valueOf(have)}
                    aria-describedby={`meaning-${key} need-${key}`}
                  >
                    {SKILL_LEVELS.map((level) => (
                      <option key={level} value={valueOf(level)}>
                        {t(`level.${level}`)}
                      </option>
                    ))}
                  </Select>
                  <LevelBars skill={skill} t={t} />
                  <SmallPrint id={`need-${key}`}>{t('gaps.needs', { level: t(`level.${need}`) })}</SmallPrint>
                </div>
              </li>
            );
          })}
        </ul>
        <Row className="screen-only">
          <Button type="submit" variant="outline" size="small">
            {t('gaps.update')}
          </Button>
        </Row>
      </QueryForm>
    </Section>
  );
}
