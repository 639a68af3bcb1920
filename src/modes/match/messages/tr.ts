import type { MatchMessages } from './en';

export const tr: MatchMessages = {
  twoPlayers: 'İki kişi',
  player: (n) => `${n}. oyuncu`,
  setsWord: (setter, guesser) => `${setter}, ${guesser} için bir kelime yaz.`,
  secretWord: 'Gizli kelime',
  showWord: 'Kelimeyi göster',
  optionalClue: 'İpucu (isteğe bağlı)',
  sendLink: 'Bağlantı gönder',
  swap: 'Yer değiş',
  newWordQuestion: 'Bu kelimeyle başlansın mı?',
  newWordWarning: 'Şu an tahmin edilen kelime iptal olur.',
  newMatchWarning: 'Yarım kalan maç biter ve puanları silinir.',
  newMatch: 'Yeni maç',
};
