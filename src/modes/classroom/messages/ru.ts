import type { ClassroomMessages } from './en';

export const ru: ClassroomMessages = {
  listFromMissed: 'Создать список из этих слов',

  classroom: 'Класс',
  lessonWaiting: 'Вернуться к уроку',
  teamName: (n) => `Название команды ${n}`,
  teams: 'Команды',
  team: (n) => `Команда ${n}`,
  turnOf: (name) => `${name}, ваш ход.`,
  classHint: 'Команды ходят по очереди. Каждая открытая буква — очко, а за законченное слово — ещё три.',
  homeworkIsIn: 'Домашние задания — в разделе «Мои списки».',
  newLessonQuestion: 'Начать новый урок?',
  newLessonWarning: 'Отложенный урок закончится, а его счёт будет стёрт.',
  fullScreen: 'Во весь экран',
  mostPoints: (teams) => `Больше всего очков: ${teams}`,
  endLesson: 'Закончить урок',
  noneMissed: 'Класс отгадал все слова.',
  missedWords: 'Слова для повторения',
};
