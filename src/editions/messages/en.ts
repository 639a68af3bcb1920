export const en = {
  noScripts:
    'This homework cannot run in a preview. Save the file, and open it in a browser on a computer or an Android device. On an iPhone or iPad, ask your teacher for a link.',
  tooLongForPlatform: (most: number): string =>
    `A learning platform can resume a list of at most ${most} words. Split it.`,
  otherWays: 'Other ways to set it',
  asFile: 'Send it as a file',
  asFileHint: 'The whole game, for email or a memory stick. It needs no internet.',
  forPlatform: 'Grade it in Moodle or Canvas',
  forPlatformHint: 'Upload it there as a SCORM package, and the marks go to its gradebook.',
  embed: 'Code to put it in a web page',
  reported: 'Your mark is in the gradebook.',
};

export type EditionMessages = typeof en;
