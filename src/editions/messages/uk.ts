import type { EditionMessages } from './en';

export const uk: EditionMessages = {
  noScripts:
    'У попередньому перегляді це завдання не працює. Збережи файл і відкрий його в браузері на комп’ютері або Android. На iPhone чи iPad попроси в учителя посилання.',
  tooLongForPlatform: (most) => `Навчальна платформа може продовжити список не довший за ${most} слів. Розділи його.`,
  otherWays: 'Інші способи задати',
  asFile: 'Надіслати файлом',
  asFileHint: 'Уся гра — для пошти чи флешки. Інтернет не потрібен.',
  forPlatform: 'Оцінювати в Moodle чи Canvas',
  forPlatformHint: 'Завантаж туди як пакет SCORM, і оцінки потраплять до журналу.',
  embed: 'Код для вставлення на сторінку',
  reported: 'Твоя оцінка вже в журналі.',
};
