import type { ClassroomMessages } from './en';

export const it: ClassroomMessages = {
  listFromMissed: 'Crea una lista con queste parole',

  classroom: 'In classe',
  lessonWaiting: 'Torna alla lezione',
  teamName: (n) => `Nome della squadra ${n}`,
  teams: 'Squadre',
  team: (n: number): string => `Squadra ${n}`,
  turnOf: (name: string): string => `Tocca a ${name}.`,
  classHint:
    'Le squadre giocano a turno. Ogni lettera svelata vale un punto, e completare la parola ne vale altri tre.',
  homeworkIsIn: 'Per i compiti, apri Liste.',
  newLessonQuestion: 'Iniziare una nuova lezione?',
  newLessonWarning: 'La lezione in sospeso finisce e i suoi punti vengono cancellati.',
  fullScreen: 'Schermo intero',
  mostPoints: (teams) => `Più punti: ${teams}`,
  endLesson: 'Fine lezione',
  noneMissed: 'La classe non ha sbagliato nessuna parola.',
  missedWords: 'Parole da ripassare',
};
