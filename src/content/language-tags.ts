/** The language that a tag such as `pt-BR` names, or nothing if it names none. Files also write `pt_BR` and `sr@latin`. */
export function languageOf(tag: string): string | undefined {
  try {
    const { language = 'und' } = new Intl.Locale(tag.replace(/[-_@].*/s, ''));
    // A tag may spell out a name of five letters or more, such as French, but no language is known by one.
    return language.length <= 3 ? language : undefined;
  } catch {
    return undefined;
  }
}
