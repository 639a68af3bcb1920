declare module 'virtual:packs' {
  type Packed = import('./words').Packed;
  export const english: Packed;
  export const loaders: Record<Exclude<import('./languages').Language, 'en'>, () => Promise<{ default: Packed }>>;
}
