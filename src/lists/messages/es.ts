import type { ReadingMessages } from './en';

export const es: ReadingMessages = {
  reasons: {
    'too-short': 'Tiene menos de dos letras.',
    'too-long': 'Tiene más de 80 caracteres.',
    'no-keyboard': 'El juego no tiene teclado para sus letras.',
    'no-word': 'No tiene nada en la columna de palabras.',
    garbled: 'Contiene un carácter ilegible o un error de hoja de cálculo.',
    repeat: 'Repite una palabra anterior.',
    heading: 'Es un título o un comentario.',
  },
  remarks: {
    header: 'Esta línea se leyó como títulos de columna.',
    'clue-first': 'La primera columna se leyó como las pistas.',
    'clue-cut': 'La pista se recortó a 500 caracteres.',
    'clue-blanked': 'La pista contiene la palabra, que se oculta hasta el final de la ronda.',
    'clue-garbled': 'La pista contiene un carácter ilegible.',
    'clue-error': 'La pista es un error de hoja de cálculo, así que se omitió.',
    'plain-letters': 'Las ligaduras o letras decoradas se cambiaron por letras normales.',
    'no-joiner': 'Se quitó de la palabra un carácter invisible de unión o separación. Revisa cómo queda.',
    'maybe-title': 'Esta línea se leyó como una palabra sin pista. Si es un título, quítala.',
    'maybe-prose': 'Esto parece un texto corrido, no una lista. Revisa las palabras y las pistas.',
    'maybe-phrases': 'Las comas se leyeron como separador de las pistas. Si son frases, elige ningún separador.',
    'joined-lines': 'Unas comillas unen esta línea con las siguientes.',
    'spaced-words': 'Es demasiado largo para una frase, así que cada palabra es una entrada.',
    'extra-columns': 'A partir de aquí se omitieron algunas columnas.',
    'other-sheets': 'Solo se leyó una hoja del libro.',
    'encoding-guessed': 'El archivo no es UTF-8, así que se dedujo su codificación. Revisa las tildes.',
  },
  problems: {
    'too-big': 'La lista ocupa más de 10 MB.',
    'too-many-pictures': 'Las imágenes hacen que este glosario supere los 10 MB. Expórtalo sin ellas.',
    'too-many': 'La lista tiene más de 100\u00a0000 entradas.',
    'too-many-lines': 'La lista tiene más de 1.100.000 líneas, contando las vacías.',
    'too-many-cells':
      'Las celdas con datos abarcan más de 200 000 filas o 5 millones de celdas. Borra las que estén lejos de la lista.',
    'no-words': 'No contiene ninguna palabra que se pueda jugar.',
    'not-a-list':
      'Esto no es una lista de palabras. Usa texto, CSV, xlsx, JSON, texto exportado de Anki, kvtml o un glosario de Moodle.',
    'back-up': 'Es una copia de seguridad del juego. Restáurala en Ajustes.',
    'old-excel': 'Es un archivo de Office antiguo o con contraseña. Guárdalo como xlsx o CSV, sin contraseña.',
    damaged: 'El archivo está dañado o incompleto.',
    'unknown-language': 'El idioma debe ser un código como en, fr o cs.',
    'unknown-encoding': 'No hay ninguna codificación con ese nombre.',
  },
};
