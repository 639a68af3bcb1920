import { number } from '../../../content/messages/tr';
import type { RoadMessages } from '../../shared/messages/en';
import type { JourneyMessages } from './en';

export const tr: Omit<JourneyMessages, keyof RoadMessages> = {
  journey: 'Yolculuk',
  journeyIntro: 'Karga şapkayı kapıp kaçtı. Düş peşine!',
  previousLand: 'Önceki diyar',
  nextLand: 'Sonraki diyar',
  stop: (n) => `${n}. durak`,
  playStop: (n) => `${n}. durağı oyna`,
  continueStop: (n) => `${n}. durağa devam`,
  locked: 'Henüz ulaşılmadı',
  starCount: (n) => `${number(n)} yıldız`,
  starRule: (three, two) => `★★★ için en çok ${three}, ★★ için ${two} can kaybedebilirsin.`,
  stopCleared: 'Durağı geçtin!',
  stopLost: 'Bir kaybın yok. Başka kelimelerle yeniden dene.',
  stopAtStake: 'Durak, başka kelimelerle yeniden başlar.',
  tryAgain: 'Yine dene',
  walkOn: 'Yola devam',
  leaveStopQuestion: 'Başka durağa geçilsin mi?',
  leaveStopWarning: (n) => `${n}. durak henüz bitmedi, ona baştan başlaman gerekir.`,
  theEnd: 'Son',
  ending:
    'Demek bu yüzdenmiş! Kargaya yuva lazımmış. Kahramanımız şapkasını yavrulara bırakır, onlar da ona taç takar.',
  walkAgain: 'Yeniden, daha zor',
  secondWalk: 'İkinci yolculuk',
  hat: 'Şapka',
  ownHat: 'Kendi şapkası',
  hats: {
    straw: 'Hasır şapka',
    archer: 'Tüylü şapka',
    pirate: 'Korsan şapkası',
    bobble: 'Yün bere',
    explorer: 'Safari şapkası',
    crown: 'Taç',
  },
  hatWon: (name) => `İşte yeni şapkan: ${name}!`,
  hatsToWin: 'Yolculuktaki her düello bir şapka kazandırır.',
};
