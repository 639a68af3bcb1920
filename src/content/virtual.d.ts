declare module 'virtual:packs' {
  type Loader<T> = () => Promise<{ default: T }>;
  export const loaders: Record<import('./languages').Language, Loader<import('./words').Packed>>;
}

declare module 'virtual:starter-words' {
  const packed: import('./words').Packed;
  export default packed;
}

declare module 'virtual:glossaries' {
  export const loaders: Record<import('./messages').Locale, () => Promise<{ default: import('./clues').Glossary }>>;
}

declare module 'virtual:schedules' {
  export const loaders: Record<import('./languages').Language, () => Promise<{ default: string }>>;
}

declare module 'virtual:translations' {
  export const loaders: Record<
    Exclude<import('./messages').Locale, 'en'>,
    () => Promise<{ default: import('./messages/en').Messages }>
  >;
}

declare module 'virtual:drawings' {
  const addresses: string[];
  export default addresses;
}

declare module 'virtual:category-drawings' {
  const drawings: Record<string, string>;
  export default drawings;
}
