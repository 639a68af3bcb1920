import type { ClassroomMessages } from './en';

export const uk: ClassroomMessages = {
  listFromMissed: 'Створити список із цих слів',

  classroom: 'Клас',
  lessonWaiting: 'Назад до уроку',
  teamName: (n) => `Назва команди ${n}`,
  teams: 'Команди',
  team: (n) => `Команда ${n}`,
  turnOf: (name) => `Черга: ${name}.`,
  classHint: 'Команди ходять по черзі. Кожна відкрита літера — бал, а за завершене слово — ще три.',
  homeworkIsIn: 'Домашні завдання — у розділі «Мої списки».',
  newLessonQuestion: 'Почати новий урок?',
  newLessonWarning: 'Відкладений урок закінчиться, а його рахунок буде стерто.',
  fullScreen: 'На весь екран',
  mostPoints: (teams) => `Найбільше балів: ${teams}`,
  endLesson: 'Закінчити урок',
  noneMissed: 'Клас відгадав усі слова.',
  missedWords: 'Слова для повторення',
};
