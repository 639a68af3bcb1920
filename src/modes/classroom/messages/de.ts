import type { ClassroomMessages } from './en';

export const de: ClassroomMessages = {
  listFromMissed: 'Liste aus diesen Wörtern erstellen',

  classroom: 'Klasse',
  lessonWaiting: 'Zurück zur Stunde',
  teamName: (n) => `Name von Team ${n}`,
  teams: 'Teams',
  team: (n: number): string => `Team ${n}`,
  turnOf: (name: string): string => `${name} ist dran.`,
  classHint:
    'Die Teams raten abwechselnd. Jeder aufgedeckte Buchstabe bringt einen Punkt, das fertige Wort drei weitere.',
  homeworkIsIn: 'Hausaufgaben gibst du unter Listen auf.',
  newLessonQuestion: 'Neue Stunde beginnen?',
  newLessonWarning: 'Die wartende Stunde endet, und ihre Punkte werden gelöscht.',
  fullScreen: 'Vollbild',
  mostPoints: (teams) => `Die meisten Punkte: ${teams}`,
  endLesson: 'Stunde beenden',
  noneMissed: 'Die Klasse hat kein Wort verfehlt.',
  missedWords: 'Wörter zum Üben',
};
