/** What the standard library's names need, as g++ 12 has it: one header often brings in others. */

const words = (list: string) => list.split(' ');

const STREAMS = 'iostream iomanip fstream sstream';

/** The headers that give each list of names. The first is the one to advise. */
const GIVEN_BY: [names: string, headers: string][] = [
  ['cout cin cerr', 'iostream'],
  ['endl flush ws', 'iostream fstream sstream'],
  ['fixed showpoint boolalpha left right streamsize', STREAMS],
  ['setw setfill setprecision', 'iomanip'],
  ['string getline to_string stoi stod', `string ${STREAMS} random`],
  ['vector', 'vector random'],
  ['random_device mt19937 mt19937_64 default_random_engine uniform_int_distribution', 'random'],
  ['strlen strcmp strcpy', 'cstring string.h'],
  [
    'rand srand system exit abs atof atoi RAND_MAX',
    `cstdlib stdlib.h string cmath math.h algorithm random ${STREAMS}`,
  ],
  ['time time_t', `ctime time.h chrono thread ${STREAMS}`],
  [
    'toupper tolower isalpha isdigit isalnum isspace isupper islower ispunct',
    `cctype ctype.h string random ${STREAMS}`,
  ],
  ['sqrt pow floor ceil round fabs fmod', 'cmath math.h random'],
  ['sort find count reverse transform random_shuffle', 'algorithm'],
  ['max min swap', `algorithm string vector ${STREAMS}`],
  ['numeric_limits', 'limits cmath math.h random chrono thread'],
  ['INT_MAX INT_MIN', 'climits limits.h'],
  ['size_t NULL', `cstdlib stdlib.h ctime time.h cstring string.h string cmath ${STREAMS}`],
];

export const HEADERS_OF = new Map(
  GIVEN_BY.flatMap(([names, headers]) =>
    words(names).map((name) => [name, words(headers)] as const),
  ),
);

/** These came from C, so they need no `std::`. */
export const isFromC = (name: string): boolean =>
  /^(s?rand|system|exit|f?abs|time|to(upp|low)er|is[a-z]{5}|sqrt|pow|floor|ceil|round|size_t|time_t|ato[fi]|fmod|str(len|cmp|cpy)|[A-Z_]+)$/.test(
    name,
  );

/** Including one does no harm, though most of what is in it is refused. */
export const HARMLESS_HEADERS = new Set([
  ...[...HEADERS_OF.values()].flat(),
  ...words(
    'cstdio stdio.h array map set list utility iterator cassert cstddef unistd.h ios istream ostream',
  ),
]);

/** Names that a compiler knows and we do not, with what to call them. */
const NOT_READ: [names: string, what?: string][] = [
  ['class public private protected this virtual friend operator', 'classes'],
  ['new delete nullptr malloc', 'pointers'],
  ['ifstream ofstream fstream FILE fopen', 'files'],
  ['map unordered_map', 'maps'],
  ['template typename', 'templates'],
  ['try catch throw', 'exceptions'],
  [
    'goto typedef namespace union static extern inline volatile register xor bitand bitor compl decltype asm export explicit mutable',
  ],
  ['printf scanf puts gets getchar putchar fflush strcat ios'],
  ['set list array pair stack queue stringstream istringstream ostringstream sleep usleep'],
  ['uniform_real_distribution shuffle chrono this_thread'],
];

export const notRead = (name: string): string | undefined =>
  NOT_READ.flatMap(([names, what = name]) => (words(names).includes(name) ? what : []))[0];

export const KEYWORDS = new Set(
  words(
    'if else for while do switch case default break continue return struct enum using const constexpr auto true false sizeof ' +
      'int long short signed unsigned double float char bool void static_cast class public private protected this virtual friend operator ' +
      'new delete nullptr template typename try catch throw goto typedef namespace union static extern inline volatile register xor bitand ' +
      'bitor compl decltype asm export explicit mutable NULL EOF',
  ),
);

/** Outside a function, a name of the student's own is ambiguous beside each of these. */
export const IN_THE_LIBRARY = new Set([
  ...HEADERS_OF.keys(),
  ...words(
    'random index clock remove rename div free signal link read write pause sleep y0 y1 j0 j1 log exp sin cos tan gamma ' +
      'size data begin end next prev distance move copy fill search equal empty advance hex dec oct internal ends plus minus less greater ' +
      'rank ratio byte hash array list map set pair tuple function ref get ignore tie sample replace merge unique rotate shuffle generate ' +
      'select abort getchar printf puts stdin stdout errno tm timezone daylight exception locale messages',
  ),
]);
