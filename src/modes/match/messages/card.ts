export const english = {
  twoPlayers: 'Two players',
};
