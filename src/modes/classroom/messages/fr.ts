import type { ClassroomMessages } from './en';

export const fr: ClassroomMessages = {
  listFromMissed: 'Faire une liste de ces mots',

  classroom: 'En classe',
  lessonWaiting: 'Reprendre le cours',
  teamName: (n) => `Nom de l’équipe ${n}`,
  teams: 'Équipes',
  team: (n: number): string => `Équipe ${n}`,
  turnOf: (name: string): string => `${name}, à vous de jouer.`,
  classHint:
    'Les équipes jouent à tour de rôle. Chaque lettre révélée vaut un point, et finir le mot en rapporte trois de plus.',
  homeworkIsIn: 'Pour un devoir, ouvre Mes listes.',
  newLessonQuestion: 'Commencer une nouvelle leçon\u00a0?',
  newLessonWarning: 'La leçon en attente se termine et ses scores sont effacés.',
  fullScreen: 'Plein écran',
  mostPoints: (teams) => `Meilleur score : ${teams}`,
  endLesson: 'Finir le cours',
  noneMissed: 'La classe n’a raté aucun mot.',
  missedWords: 'Mots à revoir',
};
