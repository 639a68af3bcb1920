import type { EditionMessages } from './en';

export const pt: EditionMessages = {
  noScripts:
    'Esta tarefa não funciona em uma prévia. Salve o arquivo e abra no navegador, em um computador ou Android. No iPhone ou iPad, peça um link ao professor.',
  tooLongForPlatform: (most) =>
    `Uma plataforma consegue retomar uma lista de no máximo ${most} palavras. Divida a lista.`,
  otherWays: 'Outras formas de passar',
  asFile: 'Enviar como arquivo',
  asFileHint: 'O jogo inteiro, para e-mail ou pen drive. Não precisa de internet.',
  forPlatform: 'Dar nota no Moodle ou Canvas',
  forPlatformHint: 'Envie lá como pacote SCORM, e as notas vão para o livro de notas.',
  embed: 'Código para pôr em uma página',
  reported: 'Sua nota já está no livro de notas.',
};
