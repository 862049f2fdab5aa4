/** An exercise that cannot be set. The message is written for whoever opened or made it. */
export class ExerciseError extends Error {
  override name = 'ExerciseError';
}
