import type { ClassroomMessages } from './en';

export const es: ClassroomMessages = {
  listFromMissed: 'Crear una lista con estas palabras',

  classroom: 'En clase',
  lessonWaiting: 'Volver a la clase',
  teamName: (n) => `Nombre del equipo ${n}`,
  teams: 'Equipos',
  team: (n: number): string => `Equipo ${n}`,
  turnOf: (name: string): string => `Juega ${name}.`,
  classHint: 'Los equipos juegan por turnos. Cada letra descubierta vale un punto, y completar la palabra, tres más.',
  homeworkIsIn: 'Para poner deberes, abre Mis listas.',
  newLessonQuestion: '¿Empezar una clase nueva?',
  newLessonWarning: 'La clase pendiente termina y se borran sus puntos.',
  fullScreen: 'Pantalla completa',
  mostPoints: (teams) => `Más puntos: ${teams}`,
  endLesson: 'Terminar clase',
  noneMissed: 'La clase no ha fallado ninguna palabra.',
  missedWords: 'Palabras para repasar',
};
