import { Fragment, type ReactNode } from 'react';
import { type Brief, BRIEF_PARTS, type BriefPart } from '@shared/brief';
import type { PastResult } from '@shared/profile';
import { InterestBars } from '@/components/catalogue/interests/InterestBars';
import { MarkList } from '@/components/features/pupil-record/MarkList';
import { CvDocument } from '@/components/features/resume/CvDocument';
import { SharedCareerPlans } from '@/components/features/sharing/SharedCareerPlans';
import { SharedChoices } from '@/components/features/sharing/SharedChoices';
import { SmallPrint } from '@/components/ui/Layout';
import { FactList } from '@/components/ui/Text';
import { useTranslation } from '@/components/ui/texts';
import { TypedText } from '@/components/ui/TypedText';
import { useFormat } from '@/components/ui/useFormat';
import styles from './Consultations.module.css';
import { PlanView } from './PlanView';

function Result({ result: { title, takenAt, interests, scores } }: { result: PastResult }): ReactNode {
  const { t } = useTranslation('brief');
  const format = useFormat();
  const scoreOf = (name: string): string => t('common:outOf', { score: 0, max: 0, ...scores[name] });
  return (
    <>
      <h4>{title}</h4>
      {interests ? (
        <InterestBars shares={interests.profile} scoreOf={scoreOf} />
      ) : (
        <FactList
          facts={Object.keys(scores).map((name) => ({ label: t(`trait.${name}`), value: scoreOf(name) }))}
        />
      )}
      <SmallPrint>{t('taken', { date: format.date(takenAt) })}</SmallPrint>
    </>
  );
}

function Profile({ brief }: { brief: Brief }): ReactNode {
  const { t } = useTranslation('brief');
  const { accountType, biography, goals, education, skills, interests } = brief;
  const texts = {
    biography,
    goals,
    education: education.join('\n'),
    skills: skills.join(' · '),
    interests: interests.join(' · '),
  };
  return (
    <FactList
      facts={[
        { label: t('accountType'), value: t(`common:accountType.${accountType}`) },
        ...Object.entries(texts).map(([name, text]) => ({
          label: t(name),
          value: text && <TypedText text={text} />,
        })),
      ]}
    />
  );
}

/** Under a heading of level 2. Its page needs the `brief` and `sharing` namespaces. */
export function BriefView({ brief }: { brief: Brief }): ReactNode {
  const { t } = useTranslation('brief');
  const format = useFormat();
  const { shares, results, marks, admissionList, careerPlans, cv, earlierPlans } = brief;
  const hasMarks = marks && (marks.grade !== null || marks.average !== null || marks.subjects.length > 0);
  const parts: Record<BriefPart, ReactNode> = {
    profile: <Profile brief={brief} />,
    results:
      results.length > 0 && results.map((result) => <Result key={result.documentId} result={result} />),
    marks: hasMarks && <MarkList {...marks} />,
    admissionList: admissionList.length > 0 && <SharedChoices choices={admissionList} />,
    careerPlan: careerPlans.length > 0 && <SharedCareerPlans plans={careerPlans} />,
    cv: cv && cv.sections.length > 0 && <CvDocument outline={cv} design="classic" />,
    earlierPlans:
      earlierPlans.length > 0 &&
      earlierPlans.map((plan, index) => (
        <Fragment key={index}>
          <h4>
            {plan.advisorName
              ? t('planBy', { name: plan.advisorName, date: format.date(plan.startsAt) })
              : t('planByEarlier')}
          </h4>
          <PlanView {...plan} />
        </Fragment>
      )),
  };
  const withheld = BRIEF_PARTS.filter((part) => !shares.includes(part));
  return (
    <>
      {BRIEF_PARTS.filter((part) => shares.includes(part)).map((part) => (
        <div key={part} className={styles.briefPart}>
          <h3>{t(`part.${part}`)}</h3>
          {parts[part] || <SmallPrint>{t('sharing:nothingYet')}</SmallPrint>}
        </div>
      ))}
      {withheld.length > 0 && (
        <SmallPrint>
          {t('withheld', { parts: format.list(withheld.map((part) => t(`part.${part}`))) })}
        </SmallPrint>
      )}
    </>
  );
}
