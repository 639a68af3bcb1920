export const english = {
  classroom: 'Classroom',
};
