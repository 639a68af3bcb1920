export const english = {
  arcade: 'Arcade',
};
