import type { LetterTable } from '../core/alphabet';
import { A_TO_Z, QWERTY } from './keyboards';

const DANISH_ACCENTS = { e: 'é', o: 'ô' };
const SWEDISH = { keys: `${A_TO_Z}åäö`, rows: ['qwertyuiopå', 'asdfghjklöä', 'zxcvbnm'] };
const CROATIAN = { keys: 'abcčćdđefghijklmnopqrsštuvwxyzž', rows: ['qwertzuiopšđ', 'asdfghjklčć', 'yxcvbnmž'] };
const WITH_ENYE = { keys: 'abcdefghijklmnñopqrstuvwxyz', rows: ['qwertyuiop', 'asdfghjklñ', 'zxcvbnm'] };

/**
 * Keyboards as their speakers lay them out. They stand apart from `lists/keyboards.ts` because a link that `borrowsKeys` works
 * its keyboard out from that table alone.
 */
export const PACK_KEYBOARDS = {
  nl: { keys: A_TO_Z, rows: QWERTY, accents: { e: 'éèë', i: 'ï' } },
  af: { keys: A_TO_Z, rows: QWERTY, accents: { e: 'éêë', i: 'ï', o: 'ôö', u: 'û' } },
  sv: { ...SWEDISH, accents: { e: 'é' } },
  fi: { ...SWEDISH, accents: { s: 'š', z: 'ž' } },
  da: { keys: `${A_TO_Z}æøå`, rows: ['qwertyuiopå', 'asdfghjklæø', 'zxcvbnm'], accents: DANISH_ACCENTS },
  no: { keys: `${A_TO_Z}æøå`, rows: ['qwertyuiopå', 'asdfghjkløæ', 'zxcvbnm'], accents: DANISH_ACCENTS },
  is: { keys: 'aábcdðeéfghiíjklmnoópqrstuúvwxyýzþæö', rows: ['áéíóúýö', 'qwertyuiopð', 'asdfghjklæ', 'zxcvbnmþ'] },
  et: { keys: 'abcdefghijklmnopqrsšzžtuvwõäöüxy', rows: ['qwertyuiopüõ', 'asdfghjklöä', 'zxcvbnmšž'] },
  hr: CROATIAN,
  bs: CROATIAN,
  sl: { keys: 'abcčdefghijklmnopqrsštuvwxyzž', rows: ['qwertzuiopš', 'asdfghjklč', 'yxcvbnmž'] },
  bg: { keys: 'абвгдежзийклмнопрстуфхцчшщъьюя', rows: ['явертъуиопч', 'асдфгхйклшщ', 'зьцжбнмю'] },
  ca: {
    keys: 'abcçdefghijklmnopqrstuvwxyz',
    rows: ['qwertyuiop', 'asdfghjklç', 'zxcvbnm'],
    accents: { a: 'à', e: 'éè', i: 'íï', o: 'óò', u: 'úü' },
  },
  gl: { ...WITH_ENYE, accents: { a: 'á', e: 'é', i: 'íï', o: 'ó', u: 'úü' } },
  eu: WITH_ENYE,
  sq: { keys: 'abcçdeëfghijklmnopqrstuvwxyz', rows: ['qwertzuiopç', 'asdfghjklë', 'yxcvbnm'] },
  az: { keys: 'abcçdeəfgğhxıijkqlmnoöprsştuüvyz', rows: ['qüertyuiopöğ', 'asdfghjklıə', 'zxcvbnmçş'] },
  id: { keys: A_TO_Z, rows: QWERTY },
} satisfies Record<string, LetterTable>;
