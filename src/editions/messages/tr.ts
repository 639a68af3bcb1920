import type { EditionMessages } from './en';

export const tr: EditionMessages = {
  noScripts:
    'Bu ödev önizlemede çalışmaz. Dosyayı kaydet ve bilgisayarda ya da Android cihazda tarayıcıyla aç. iPhone ya da iPad’de öğretmeninden bağlantı iste.',
  tooLongForPlatform: (most) => `Bir öğrenme platformu en çok ${most} kelimelik listeyi sürdürebilir. Listeyi böl.`,
  otherWays: 'Ödevi vermenin başka yolları',
  asFile: 'Dosya olarak gönder',
  asFileHint: 'Oyunun tamamı; e-posta ya da USB bellek için. İnternet gerekmez.',
  forPlatform: 'Moodle ya da Canvas’ta notlandır',
  forPlatformHint: 'Oraya SCORM paketi olarak yükle; notlar not defterine gider.',
  embed: 'Web sayfasına yerleştirme kodu',
  reported: 'Notun not defterine işlendi.',
};
