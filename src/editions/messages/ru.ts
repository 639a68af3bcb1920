import type { EditionMessages } from './en';

export const ru: EditionMessages = {
  noScripts:
    'В предпросмотре это задание не работает. Сохрани файл и открой его в браузере на компьютере или Android. На iPhone или iPad попроси у учителя ссылку.',
  tooLongForPlatform: (most) => `Учебная платформа может продолжить список не длиннее ${most} слов. Раздели его.`,
  otherWays: 'Другие способы задать',
  asFile: 'Отправить файлом',
  asFileHint: 'Вся игра — для почты или флешки. Интернет не нужен.',
  forPlatform: 'Оценивать в Moodle или Canvas',
  forPlatformHint: 'Загрузи туда как пакет SCORM, и оценки попадут в журнал.',
  embed: 'Код для вставки на страницу',
  reported: 'Твоя оценка уже в журнале.',
};
