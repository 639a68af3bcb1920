import type { ReadingMessages } from './en';

export const tr: ReadingMessages = {
  reasons: {
    'too-short': 'İki harften kısa.',
    'too-long': '80 karakterden uzun.',
    'long-note': 'Notuyla birlikte 600 karakterden uzun.',
    'no-keyboard': 'Oyunda bu harfler için klavye yok.',
    'no-word': 'Kelime sütunu boş.',
    garbled: 'Okunamayan bir karakter ya da tablo hatası içeriyor.',
    repeat: 'Bu kelime daha önce geçiyor.',
    heading: 'Bu bir başlık ya da yorum.',
  },
  remarks: {
    header: 'Bu satır sütun başlıkları olarak okundu.',
    'clue-first': 'İpuçları ilk sütundan okundu.',
    'clue-cut': 'İpucu 500 karaktere kısaltıldı.',
    'clue-blanked': 'Kelime ipucunda geçiyor, bu yüzden tur bitene kadar gizlenecek.',
    'clue-garbled': 'İpucunda okunamayan bir karakter var.',
    'clue-error': 'İpucu yerinde bir tablo hatası olduğu için ipucu alınmadı.',
    'plain-letters': 'Bitişik ya da süslü harfler düz harflere çevrildi.',
    'no-joiner': 'Kelimeden görünmez bir birleştirme ya da ayırma karakteri çıkarıldı. Görünüşünü kontrol et.',
    'maybe-title': 'Bu satır, ipucu olmayan bir kelime olarak okundu. Başlıksa sil.',
    'maybe-prose': 'Bu, listeden çok düzyazıya benziyor. Kelimeleri ve ipuçlarını kontrol et.',
    'maybe-phrases':
      'Virgüllerin kelimeleri ipuçlarından ayırdığı varsayıldı. Bunlar söz öbeğiyse ayırıcı olarak “Yok” seç.',
    'maybe-several': 'Bu satır tek bir ifade sayıldı. Birkaç kelimeyse her birini ayrı satıra yaz.',
    'clue-articles': 'Tanımlık sütunu ipuçlarına ait sayıldı.',
    'word-articles': 'Tanımlık sütunu kelimelere ait sayıldı.',
    flags: 'Eğik çizgiden sonrası bir yazım sözlüğünün işaretleri sayıldı ve alınmadı.',
    'run-on': 'Bu satırlardaki her öğe kelime sayıldı, hiçbiri ipucu sayılmadı.',
    'clue-after': 'Dil bilgisinden sonra gelen ya da başka bir yazıyla yazılan kısım ipucu sayıldı.',
    'clue-under': 'Her kelimenin altındaki yazı onun ipucu sayıldı.',
    'maybe-pairs':
      'Her satırda kısa çizgi var ve tek kelime sayıldı. Bunlar ipuçlu kelimelerse ayırıcı olarak tireyi seç.',
    'joined-lines': 'Tırnak işaretleri bu satırı alttakilerle birleştiriyor.',
    'spaced-words': 'Bu, söz öbeği olamayacak kadar uzun; her kelime ayrı eklendi.',
    'extra-columns': 'Buradan itibaren bazı sütunlar alınmadı.',
    'other-sheets': 'Çalışma kitabının yalnızca bir sayfası okundu.',
    'encoding-guessed':
      'Dosya UTF-8 olmadığı için kodlaması tahmin edildi. Türkçe karakterleri ve aksanları kontrol et.',
  },
  problems: {
    'too-big': 'Liste 10 MB’tan büyük.',
    'too-many-pictures': 'Bu sözlük, resimleri yüzünden 10 MB’ı aşıyor. Resimsiz olarak dışa aktar.',
    'too-many': 'Listede 100.000’den fazla madde var.',
    'too-many-rows': 'Listede tekrarlarla birlikte 200.000’den fazla satır ya da öğe var.',
    'too-many-lines': 'Listede, boşlar dahil 1.100.000’den fazla satır var.',
    'too-many-cells':
      'Çalışma kitabındaki dolu hücreler 200.000 satırdan ya da 5 milyon hücreden geniş bir alana yayılıyor. Listeden uzakta kalanları sil.',
    'no-words': 'İçinde oynanabilecek bir kelime yok.',
    'not-a-list':
      'Bu bir kelime listesi değil. Metin, CSV, xlsx, JSON, Anki metin çıktısı, kvtml ya da Moodle sözlüğü kullan.',
    'back-up': 'Bu, oyunun bir yedeği. Ayarlar’dan geri yükle.',
    'old-excel': 'Bu, eski ya da parolalı bir Office dosyası. Parolasız olarak xlsx ya da CSV biçiminde kaydet.',
    damaged: 'Dosya bozuk ya da eksik.',
    'unknown-language': 'Dil; en, fr ya da cs gibi bir kod olmalı.',
    'unknown-encoding': 'Bu adda bir kodlama yok.',
  },
};
