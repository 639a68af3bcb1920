import type { EditionMessages } from './en';

export const es: EditionMessages = {
  noScripts:
    'Esta tarea no funciona en una vista previa. Guarda el archivo y ábrelo con el navegador en un ordenador o en Android. En un iPhone o iPad, pide un enlace a tu profe.',
  tooLongForPlatform: (most) =>
    `Una plataforma educativa puede reanudar una lista de ${most} palabras como mucho. Divídela.`,
  otherWays: 'Otras formas de mandarla',
  asFile: 'Enviarla como archivo',
  asFileHint: 'El juego entero, para el correo o un USB. No necesita internet.',
  forPlatform: 'Calificarla en Moodle o Canvas',
  forPlatformHint: 'Súbela allí como paquete SCORM y las notas irán a su libro de calificaciones.',
  embed: 'Código para ponerla en una página web',
  reported: 'Tu nota ya está en el libro de calificaciones.',
};
