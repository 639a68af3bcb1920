import { number } from '../../../content/messages/tr';
import type { RoadMessages } from './en';

export const tr: RoadMessages = {
  lands: {
    farm: 'Çiftlik',
    forest: 'Orman',
    coast: 'Sahil',
    mountains: 'Dağlar',
    desert: 'Çöl',
    town: 'Kasaba',
  },
  twists: {
    golden: 'Altın tuş tutarsa bir canın geri gelir.',
    covered: 'Her doğru harf resmi biraz daha açar.',
    carry: 'Bulunan harfler sonraki kelimeye taşınır.',
    pair: 'İki kelime, tek klavye.',
    vowels: 'Yalnızca iki sesli harf dene. Gerisi en sonda.',
    perch: 'Karga her hamlede bir tuş sırasını kilitler.',
    backwards: 'Kelime tersten yazılmış.',
    duel: 'Düello! Karga kelimeyi gizlice değiştirir.',
  },
  goldenKey: 'altın tuş',
  vowel: 'ünlü',
  costsLife: 'Bir cana mal olur.',
  crowLeft: (n) => (n === 1 ? 'Köşeye sıkıştı: 1 kelime kaldı' : `Karganın ${number(n)} kelimesi kaldı`),
  duelWon: 'Kargayı yendin!',
  yourSpelling: 'Senin yazdığın',
  slipKinds: { missing: 'eksik:', extra: 'fazla', changed: 'yerine doğrusu' },
};
