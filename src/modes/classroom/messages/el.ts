import type { ClassroomMessages } from './en';

export const el: ClassroomMessages = {
  listFromMissed: 'Φτιάξε λίστα με αυτές τις λέξεις',

  classroom: 'Τάξη',
  lessonWaiting: 'Πίσω στο μάθημα',
  teamName: (n) => `Όνομα ομάδας ${n}`,
  teams: 'Ομάδες',
  team: (n) => `Ομάδα ${n}`,
  turnOf: (name) => `${name}: σειρά σας.`,
  classHint:
    'Οι ομάδες μαντεύουν με τη σειρά. Κάθε γράμμα που ανοίγει δίνει έναν πόντο και η ολοκλήρωση της λέξης άλλους τρεις.',
  homeworkIsIn: 'Για εργασία στο σπίτι, άνοιξε τις Λίστες.',
  newLessonQuestion: 'Ξεκινάμε νέο μάθημα;',
  newLessonWarning: 'Το μάθημα που έμεινε στη μέση τελειώνει και τα σκορ του σβήνονται.',
  fullScreen: 'Πλήρης οθόνη',
  mostPoints: (teams) => `Περισσότεροι πόντοι: ${teams}`,
  endLesson: 'Τέλος μαθήματος',
  noneMissed: 'Η τάξη δεν έχασε καμία λέξη.',
  missedWords: 'Λέξεις για εξάσκηση',
};
