import type { ClassroomMessages } from './en';

export const tr: ClassroomMessages = {
  listFromMissed: 'Bu kelimelerden liste yap',

  classroom: 'Sınıf',
  lessonWaiting: 'Derse dön',
  teamName: (n) => `${n}. takımın adı`,
  teams: 'Takımlar',
  team: (n) => `${n}. takım`,
  turnOf: (name) => `${name}, sıra sizde.`,
  classHint: 'Takımlar sırayla tahmin eder. Açılan her harf bir puandır, kelimeyi tamamlayan üç puan daha alır.',
  homeworkIsIn: 'Ödev için Listeler’i aç.',
  newLessonQuestion: 'Yeni ders başlasın mı?',
  newLessonWarning: 'Yarım kalan ders biter ve puanları silinir.',
  fullScreen: 'Tam ekran',
  mostPoints: (teams) => `En çok puan: ${teams}`,
  endLesson: 'Dersi bitir',
  noneMissed: 'Sınıfın bilemediği kelime yok.',
  missedWords: 'Çalışılacak kelimeler',
};
