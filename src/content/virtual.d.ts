declare module 'virtual:packs' {
  type Packed = import('./words').Packed;
  export const english: Packed;
  export const loaders: Record<import('./languages').Language, () => Promise<{ default: Packed }>>;
}
