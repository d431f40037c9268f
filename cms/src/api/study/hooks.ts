import { readAudiences } from '../../domain/admission/list-text';
import { checkTeaches } from '../../domain/careers/teaches';
import { amendDays } from '../../platform/catalogue/editing/days';
import type { Hooks } from '../../platform/catalogue/hooks';
import { checkDate } from './services/admission-dates';
import { amendProgramme, checkGuide, checkWilayats, wilayatCodes } from './services/guide-edits';
import { settleMajors } from './services/majors';
import { checkProgramme } from './services/rule-checks';
import { PROGRAMMES_READ, settleInstitutions, settleProgrammes } from './services/settle-programmes';
import { checkSubjectNames, rulesNaming } from './services/subject-edits';

export const studyHooks: Hooks = {
  'academic-degrees': {
    derive: ({ code, audiences, campuses }) => ({
      code: code || null,
      campuses: wilayatCodes(campuses),
      audiences: readAudiences(audiences),
    }),
    amend: amendProgramme,
    check: async (changes, stored) => ({
      ...(await checkProgramme(changes)),
      ...checkGuide(changes, stored),
    }),
    belongsInWhole: ({ track }) => Boolean(track),
    settle: { reads: [...PROGRAMMES_READ], collection: settleProgrammes },
  },
  institutions: {
    derive: ({ wilayat }) => ({ wilayat: wilayatCodes([wilayat])[0] ?? '' }),
    check: (changes) => checkWilayats(changes, 'wilayat'),
    settle: { reads: [], collection: settleInstitutions },
  },
  majors: {
    settle: { reads: ['academic-degrees', 'institutions', 'school-subjects'], collection: settleMajors },
  },
  'admission-dates': { amend: amendDays('startsOn', 'endsOn'), check: checkDate },
  certifications: { check: checkTeaches },
  'school-subjects': { check: checkSubjectNames, neededBy: rulesNaming },
};
