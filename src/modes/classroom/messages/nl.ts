import type { ClassroomMessages } from './en';

export const nl: ClassroomMessages = {
  listFromMissed: 'Maak een lijst van deze woorden',

  classroom: 'Klas',
  lessonWaiting: 'Terug naar de les',
  teamName: (n) => `Naam van team ${n}`,
  teams: 'Teams',
  team: (n) => `Team ${n}`,
  turnOf: (name) => `Aan de beurt: ${name}.`,
  classHint:
    'De teams raden om de beurt. Elke gevonden letter is een punt, en wie het woord afmaakt, krijgt er drie bij.',
  homeworkIsIn: 'Huiswerk geef je op bij Mijn lijsten.',
  newLessonQuestion: 'Een nieuwe les beginnen?',
  newLessonWarning: 'De lopende les stopt en de scores worden gewist.',
  fullScreen: 'Volledig scherm',
  mostPoints: (teams) => `De meeste punten: ${teams}`,
  endLesson: 'Les stoppen',
  noneMissed: 'De klas heeft geen enkel woord gemist.',
  missedWords: 'Woorden om te oefenen',
};
