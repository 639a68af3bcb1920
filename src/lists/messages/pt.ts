import type { ReadingMessages } from './en';

export const pt: ReadingMessages = {
  reasons: {
    'too-short': 'Tem menos de duas letras.',
    'too-long': 'Tem mais de 80 caracteres.',
    'no-keyboard': 'O jogo não tem teclado para as suas letras.',
    'no-word': 'Não tem nada na coluna das palavras.',
    garbled: 'Contém um símbolo ilegível ou um erro de fórmula.',
    repeat: 'Repete uma palavra anterior.',
    heading: 'É um título ou um comentário.',
  },
  remarks: {
    header: 'Esta linha foi lida como títulos das colunas.',
    'clue-first': 'As pistas foram lidas da primeira coluna.',
    'clue-cut': 'A pista foi reduzida a 500 caracteres.',
    'clue-blanked': 'A dica contém a palavra, que fica oculta até o fim da rodada.',
    'clue-garbled': 'A pista contém um símbolo ilegível.',
    'clue-error': 'A pista é um erro de planilha, por isso foi ignorada.',
    'plain-letters': 'Ligaduras ou letras estilizadas foram trocadas por letras simples.',
    'no-joiner': 'Um símbolo invisível de união ou separação foi retirado da palavra. Confira como ficou.',
    'maybe-title': 'Esta linha foi lida como uma palavra sem pista. Se for um título, remova-a.',
    'maybe-prose': 'Isto parece um texto corrido, não uma lista. Confira as palavras e as pistas.',
    'maybe-phrases': 'As vírgulas foram lidas como separador. Se são frases, escolha nenhum separador.',
    'joined-lines': 'As aspas unem esta linha às seguintes.',
    'spaced-words': 'É longo demais para uma frase, por isso cada palavra virou uma entrada.',
    'extra-columns': 'A partir daqui, algumas colunas ficaram de fora.',
    'other-sheets': 'Só foi lida uma folha do documento.',
    'encoding-guessed': 'O arquivo não está em UTF-8, por isso a codificação foi deduzida. Confira os acentos.',
  },
  problems: {
    'too-big': 'A lista tem mais de 10 MB.',
    'too-many-pictures': 'As imagens deixam este glossário com mais de 10 MB. Exporte-o sem elas.',
    'too-many': 'A lista tem mais de 100 mil entradas.',
    'too-many-lines': 'A lista tem mais de 1.100.000 linhas, contando as vazias.',
    'too-many-cells':
      'As células preenchidas abrangem mais de 200.000 linhas ou 5 milhões de células. Apague as que estão longe da lista.',
    'no-words': 'Não há nenhuma palavra que dê para jogar.',
    'not-a-list':
      'Isto não é uma lista de palavras. Use texto, CSV, xlsx, JSON, texto exportado do Anki, kvtml ou um glossário do Moodle.',
    'back-up': 'Isto é um backup do jogo. Restaure-o nas opções.',
    'old-excel': 'É um arquivo do Office antigo ou com senha. Guarde-o como xlsx ou CSV, sem senha.',
    damaged: 'O arquivo está danificado ou incompleto.',
    'unknown-language': 'O idioma deve ser um código como en, fr ou cs.',
    'unknown-encoding': 'Não existe codificação com esse nome.',
  },
};
