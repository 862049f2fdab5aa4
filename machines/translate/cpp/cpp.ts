/** C++17, with the standard library only. */
import { librariesUsed, type Dialect } from '../cFamily/dialect';
import { translator } from '../cFamily/program';
import { HELPERS } from './helpers';

const KEYWORDS = (
  'alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t ' +
  'char32_t class co_await co_return co_yield compl concept const const_cast consteval constexpr ' +
  'constinit continue decltype default delete do double dynamic_cast else enum explicit export ' +
  'extern false float for friend goto if inline int long mutable namespace new noexcept not not_eq ' +
  'nullptr operator or or_eq private protected public register reinterpret_cast requires return ' +
  'short signed sizeof static static_assert static_cast string struct switch template this ' +
  'thread_local throw true try typedef typeid typename typeof union unsigned using vector virtual ' +
  'void volatile wchar_t while xor xor_eq'
).split(' ');

/** Each header, with the names that are used from it. */
const HEADERS = {
  algorithm: 'max min',
  cctype: 'isalpha isspace tolower toupper',
  cmath: 'abs floor fmod log10 pow round sqrt',
  cstdio: 'remove snprintf',
  cstdlib: 'abs atof exit',
  fstream: 'ifstream ios ofstream',
  iostream: 'cerr cin cout endl istream ostream',
  map: 'map',
  random: 'mt19937_64 random_device uniform_int_distribution',
  string: 'getline size_t stod string to_string',
  tuple: 'get tie tuple',
  vector: 'vector',
};

/** The macros that those headers bring with them, on Linux and Windows. */
const MACROS = new RegExp(
  '^(' +
    [
      'NULL|W?EOF|BUFSIZ|FILE|INFINITY|S?NAN(F\\w*|L)?|MAXFLOAT|NFDBITS|CSIGNAL|DOMAIN|(OVER|UNDER)FLOW',
      'errno|std(in|out|err)|linux|unix|alloca|offsetof|assert|issubnormal|math_errhandling',
      'hto[bl]e\\d+|[bl]e\\d+toh|(pthread|sched)_\\w+|L_[a-z]+|P_tmpdir',
      'W(CONTINUED|EXITED|EXITSTATUS|IF[A-Z]+|NOHANG|NOWAIT|STOPPED|STOPSIG|TERMSIG|UNTRACED)',
      '(ADJ|CLOCKS?|CLONE|CPU|EXIT|FD|FP|HUGE|U?INT\\w*|LC|M|MATH|MB|MOD|PTHREAD|PTRDIFF|RENAME|SCHED|SEEK|SIG|STA|WCHAR|WINT)_\\w*[^_]',
      '(BIG|LITTLE|PDP)_ENDIAN|BYTE_ORDER|(FILENAME|FOPEN|RAND|SIZE|TMP|CHAR|LONG|PATH)_(MAX|MIN|WIDTH)|TIME_UTC|TIMER_ABSTIME',
      'E(2BIG|ACCES|AD[DV]|AFNO|AGAIN|ALREADY|BAD|BFONT|BUSY|CANCELED|CHILD|CHRNG|COMM$|CONN|DEAD|DEST|DOM|DOTDOT|DQUOT|EXIST|FAULT|FBIG|HOST|HWP|IDRM|ILSEQ|IN[PTV]|IO|IS[CDN]|KEY|L[23]|LIB|LNRNG|LOOP|MEDIUM|MFILE|MLINK|MSG|MULTI|NAME|NAVAIL|NET|NFILE|NO[^U]|NXIO|OPNOT|OVERFLOW|OWNER|PERM|PFNO|PIPE|PROTO|RANGE|REM|RESTART|RFKILL|ROFS|SHUT|SOCK|SPIPE|SR[CM]|STALE|STRPIPE|TIME|TOOMANY|TXTBSY|UCLEAN|UNATCH|USERS|WOULD|XDEV|XFULL)[A-Z]*',
    ].join('|') +
    ')$',
);

const ignoring = (...warnings: string[]) =>
  warnings.map((warning) => `#pragma GCC diagnostic ignored "-W${warning}"`);

const CPP: Dialect = {
  name: 'C++',
  reserved: [...KEYWORDS, ...Object.values(HEADERS).join(' ').split(' '), 'main', 'std', 'Program'],
  alsoReserved: MACROS,
  unsafeCharacter: /[^\0-\x7f]/u,
  noteOnCharacters: 'A string counts bytes, so type only plain ASCII: no accents or emoji.',
  helpers: HELPERS,
  functionName: (name) => name,
  scalars: {
    int: 'int',
    whole: 'long long',
    real: 'double',
    text: 'string',
    char: 'char',
    boolean: 'bool',
    void: 'void',
  },
  longSuffix: 'LL',
  listType: (cell) => `vector<${cell}>`,
  newList: (cell, size) => `vector<${cell}>(${size})`,
  tupleType: (items) => `tuple<${items.join(', ')}>`,
  outer: '',
  member: '',
  parameter: (type, name) => `${type}& ${name}`,
  argument: (place) => place,
  isManaged: false,
  silence: {
    unused: [
      '// The pseudocode has a variable that it never uses.',
      ...ignoring('unused-variable', 'unused-but-set-variable'),
    ],
    unreachable: [],
    withItself: [
      '// The pseudocode compares a value with itself.',
      ...ignoring('tautological-compare'),
    ],
  },
  forms: {
    main: 'int main()',
    leaveMain: 'return 0',
    stop: 'exit(0)',
    forEach: 'for ($0 $1 : $2)',
    member: '$1',
    gather: '$0{$1}',
    gatherNothing: '$0{}',
    filled: '$0($1, $2)',
    tuple: '$0{$1}',
    item: 'get<$1>($0)',
    unpack: 'tie($0)',
    unpackNew: 'auto [$0]',
    sameCells: '$0 == $1',
    cellsFrom: 'cellsBetween($0, $1, string::npos)',
    length: '(int)$0.size()',
    character: '$0[$1]',
    setCharacter: '$0.replace($1, 1, $2)',
    fromCharacter: 'string(1, $0)',
    find: '(int)$0.find($1, $2)',
    contains: '$0.find($1) != string::npos',
    leftPart: '$0.substr(0, $1)',
    fold: 'lower($0)',
    code: '(int)$0[0]',
    spaced: 'spaced({$*})',
    showWhole: 'to_string($0)',
    min: 'min($0, $1)',
    max: 'max($0, $1)',
    minOf: 'min<$2>($0, $1)',
    maxOf: 'max<$2>($0, $1)',
    abs: 'abs($0)',
    floor: 'floor($0)',
    squareRoot: 'tidy(sqrt($0))',
    saveOpening: 'ofstream $0(saveName($1));',
    loadOpening: 'ifstream $0(saveName($1));',
    saveStream: 'ostream&',
    loadStream: 'istream&',
    saveBoolean: 'saveNumber($0, $1)',
    loadBoolean: 'loadNumber($0) != 0',
  },
  frame(code, outerNames) {
    const includes = librariesUsed(HEADERS, code).map((header) => `#include <${header}>`);
    const above = [...(includes[0] ? includes : ['#include <string>']), 'using namespace std;', ''];
    // Thousands of lower-case names, such as count and time, are the library's.
    if (outerNames.every((name) => /\p{Lu}/u.test(name))) return { above, below: [] };
    return {
      above: [
        ...above,
        "// Keeps the program's names apart from the library's",
        'namespace Program {',
        '',
      ],
      below: ['', '}', '', 'int main() {', '    return Program::main();', '}'],
    };
  },
};

export const toCpp = translator(CPP);
