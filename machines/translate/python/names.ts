/** The names that Python keeps for itself. */
import { Identifiers } from '../shared/Identifiers';
import { HELPER_NAMES } from './helpers';

const words = (list: string) => list.split(' ');

const KEYWORDS = words(
  'False None True and as assert async await break class continue def del elif else except ' +
    'finally for from global if import in is lambda nonlocal not or pass raise return try while ' +
    'with yield',
);

/** What generated code and its helpers rely on. */
const RELIED_ON = words(
  '_ abs bool chr copy dataclass datetime Enum field float format hasattr input int is_dataclass isinstance len ' +
    'list math max min open ord os pickle print quote random range re round str sys tuple type ' +
    'unicodedata vars Context EOFError ValueError',
);

export const moduleNames = () => new Identifiers([...KEYWORDS, ...RELIED_ON, ...HELPER_NAMES]);

/** For the fields of records and the members of enumerations. */
export const classNames = () => new Identifiers([...KEYWORDS, 'field', 'mro']);
