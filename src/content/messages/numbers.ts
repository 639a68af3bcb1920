/** The form for each plural category that a language has. `#` stands for the number. */
type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

interface Numbers {
  number(n: number): string;
  plural(n: number, forms: Forms): string;
}

/** How a language writes numbers, and the words that go with them. */
export function numbersIn(locale: string, pluralsOf = locale): Numbers {
  // Each is made when it is first needed, because making one delays the start.
  let format: Intl.NumberFormat | undefined;
  let rules: Intl.PluralRules | undefined;
  const number = (n: number): string => {
    // Every language of the interface writes these alike.
    if (Number.isInteger(n) && n >= 0 && n < 1000) return String(n);
    format ??= new Intl.NumberFormat(locale);
    return format.format(n);
  };
  const plural = (n: number, forms: Forms): string => {
    rules ??= new Intl.PluralRules(pluralsOf);
    return (forms[rules.select(n)] ?? forms.other).replace('#', number(n));
  };
  return { number, plural };
}
