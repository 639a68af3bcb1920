const WESTERN = ['en', 'fr', 'es', 'de', 'pt', 'it', 'sv', 'da', 'is'];
const CENTRAL = ['pl', 'cs', 'sk', 'hu', 'hr', 'ro'];

/** The encodings that are detected and can be chosen. A code page names the languages that are written in it. */
export const ENCODINGS: { name: string; detectedAs: string; languages?: string[] }[] = [
  { name: 'utf-8', detectedAs: 'utf-8' },
  { name: 'utf-16le', detectedAs: 'utf-16-le' },
  { name: 'utf-16be', detectedAs: 'utf-16-be' },
  { name: 'windows-1250', detectedAs: 'cp1250', languages: CENTRAL },
  { name: 'windows-1251', detectedAs: 'cp1251', languages: ['ru', 'uk', 'be', 'sr', 'mk'] },
  { name: 'windows-1252', detectedAs: 'cp1252', languages: WESTERN },
  { name: 'windows-1253', detectedAs: 'cp1253', languages: ['el'] },
  { name: 'windows-1254', detectedAs: 'cp1254', languages: ['tr'] },
  { name: 'windows-1255', detectedAs: 'cp1255', languages: ['he'] },
  { name: 'windows-1256', detectedAs: 'cp1256', languages: ['ar', 'fa', 'ur'] },
  { name: 'windows-1257', detectedAs: 'cp1257', languages: ['lt', 'lv', 'et'] },
  { name: 'windows-1258', detectedAs: 'cp1258', languages: ['vi'] },
  { name: 'windows-874', detectedAs: 'cp874', languages: ['th'] },
  { name: 'macintosh', detectedAs: 'mac-roman', languages: WESTERN },
  { name: 'ibm850', detectedAs: 'cp850', languages: WESTERN },
  { name: 'ibm866', detectedAs: 'cp866', languages: ['ru'] },
  { name: 'iso-8859-2', detectedAs: 'iso8859-2', languages: CENTRAL },
  { name: 'koi8-r', detectedAs: 'koi8-r', languages: ['ru'] },
  { name: 'shift_jis', detectedAs: 'cp932', languages: ['ja'] },
  { name: 'euc-kr', detectedAs: 'cp949', languages: ['ko'] },
  { name: 'gb18030', detectedAs: 'gb18030', languages: ['zh'] },
  { name: 'big5', detectedAs: 'big5hkscs', languages: ['zh'] },
];
