export const english = {
  evil: 'Evil',
};
