import type { ClassroomMessages } from './en';

export const pl: ClassroomMessages = {
  listFromMissed: 'Zrób listę z tych słów',

  classroom: 'Klasa',
  lessonWaiting: 'Wróć do lekcji',
  teamName: (n) => `Nazwa drużyny ${n}`,
  teams: 'Drużyny',
  team: (n) => `Drużyna ${n}`,
  turnOf: (name) => `${name}, wasza kolej.`,
  classHint: 'Drużyny zgadują po kolei. Każda odkryta litera to punkt, a za dokończenie słowa są jeszcze trzy.',
  homeworkIsIn: 'Pracę domową zadasz w Moje listy.',
  newLessonQuestion: 'Zacząć nową lekcję?',
  newLessonWarning: 'Przerwana lekcja się zakończy, a jej punkty przepadną.',
  fullScreen: 'Pełny ekran',
  mostPoints: (teams) => `Najwięcej punktów: ${teams}`,
  endLesson: 'Zakończ lekcję',
  noneMissed: 'Klasa poradziła sobie z każdym słowem.',
  missedWords: 'Słowa do powtórki',
};
