import { number } from '../../../content/messages/tr';
import type { EvilMessages } from './en';

export const tr: EvilMessages = {
  evil: 'Hileci',
  evilIntro:
    'Bilgisayar hile yapıyor: aklından kelime tutmuyor. Bir İngilizce kelimeden ötekine kaçıyor ama hiç yalan söylemiyor. Onu köşeye sıkıştır!',
  evilLevel: (from, to, lives) => `${from}–${to} harf, ${lives} can`,
  evilEnglish: 'Kelimelerinin dili ne olursa olsun, Hileci yalnızca İngilizce oynar.',
  evilLeft: (n) => `Hileci’nin ${number(n)} kelimesi kaldı`,
  evilFits: (n) => (n === 1 ? 'Hileci’nin elindeki son kelime' : `Hileci’nin elinde kalan ${number(n)} kelimeden biri`),
  coachDodged: (key, percent) => `Hileci, “${key}” harfinden kaçmak için kelimelerinin %${percent} kadarını eledi.`,
  coachShare: 'İçeren kelimeler',
  dictionary: 'Hileci’nin sözlüğü',
};
