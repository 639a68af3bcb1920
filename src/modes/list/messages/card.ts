export const english = {
  myLists: 'My lists',
};
