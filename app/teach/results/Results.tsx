import type { Library } from '../library';
import { Marking } from '../marking/Marking';

export const Results = ({ library }: { library: Library }) => <Marking library={library} />;
