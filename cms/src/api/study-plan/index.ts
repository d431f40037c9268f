export { assessorFor, type ProgrammeAssessor } from './services/assessor';
export { programmesAfterSchool } from './services/candidates';
export { listStatesOf, summaryOf } from './services/list-states';
export { addToShortlist, admissionListsOf, shortlistData } from './services/shortlist';
export {
  addStep,
  changeStep,
  removeStep,
  removeSteps,
  stepData,
  stepsOfPlans,
  type SuggestedStep,
  suggestSteps,
} from './services/steps';
export { subjectFitOf, subjectNeedsOf } from './services/subject-goals';
export { noteGuideChanges, tellOfGuideChanges } from './services/guide-changes';
export { studyPlanHooks } from './services/programme-terms';
export { reminderData } from './services/reminder-choices';
export { sendAdmissionReminders } from './services/reminders';
