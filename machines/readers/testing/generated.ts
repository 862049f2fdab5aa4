/** Seeded lines of code that mix types and operators freely. Many are wrong, as they are meant to be. */
import { seededDraw } from '../../trace/draws';

export function chooser(seed) {
  let count = 0;
  return (items) => items[seededDraw(seed, count++, 0, items.length - 1)];
}

const words = (list) => list.split(' ');

/** In a form, each capital stands for a smaller part: E any value, V a variable, T text and N a number. */
const GRAMMARS = {
  'C++': {
    start: `int i = 7, j = -3; long l = 4000000000; unsigned u = 2; size_t z = 3; double d = 2.5; float f = 0.1f;
      char c = 'k'; bool b = true; string s = "hangman", t = ""; int a[3] = {4, 0, -9};`,
    V: words('i j l u z d f c b s t a[1] s[2]'),
    leaves: {
      N: words("i j l u z d f c b 0 1 2 10 -1 0.5 1e3 3u 'A' true a[2] 2147483647"),
      T: words('s t "an" "" "12"'),
    },
    N: [
      ...words('+ - * / % < <= == != > && ||').map((sign) => `(N ${sign} N)`),
      ...[
        '-(N)',
        '!N',
        '(int)N',
        'double(N)',
        '(char)N',
        '(N ? N : N)',
        'abs(N)',
        'a[N]',
        's[N]',
        'toupper(c)',
        'max(i, j)',
      ],
      ...[
        's.size()',
        's.find(T)',
        's.find(T, N)',
        's.find(c)',
        '(s < T)',
        '(t == T)',
        'stoi(T)',
        'E',
      ],
    ],
    T: ['(s + T)', '(t + c)', 's.substr(N)', 's.substr(N, N)', 'to_string(N)', 'string(2, c)', 'E'],
    lines: [
      'cout << E;',
      'cout << E;',
      'cout << setw(6) << E;',
      'V = E; cout << V;',
      'V += E; cout << V;',
      'V *= N; cout << V;',
      'cout << V++; cout << V;',
      's.replace(N, N, T); cout << s;',
      's.erase(N, N); cout << s;',
      'int n = E; cout << n;',
      'if (E) cout << 1;',
    ],
  },
  Python: {
    start:
      'i = 7; j = -3; d = 2.5; b = True; s = "Hang man"; t = ""; a = [4, 0, -9]; w = ["x", "y"]; v = a',
    V: words('i d s a w v a[1] w[-1]'),
    leaves: {
      N: words('i j d b 0 1 2 10 -1 0.5 1e3 -0.0 0.1'),
      T: words('s t "an" "" "12" "3.5" "it\'s" a w v (1,2) None'),
    },
    N: [
      ...words('+ - * / // % ** < <= == != > and or').map((sign) => `(N ${sign} N)`),
      ...[
        '-N',
        '(not E)',
        'int(E)',
        'float(E)',
        'abs(N)',
        'round(N)',
        'round(N, 1)',
        'len(T)',
        'a[N]',
        'max(E, E)',
        'min(T)',
        'sum(T)',
      ],
      ...[
        '(E in T)',
        's.find(T)',
        's.find(T, N)',
        'T.count(E)',
        'T.index(E)',
        '(T < T)',
        '(N < N < N)',
        'T.isdigit()',
        'E',
      ],
    ],
    T: [
      ...[
        '(T + T)',
        '(T * N)',
        'T[N]',
        'T[N:N]',
        'T[::N]',
        'str(E)',
        'list(T)',
        'sorted(T)',
        'T.upper()',
        'T.title()',
        'T.strip(T)',
      ],
      ...[
        'T.split()',
        'T.split(T)',
        'T.replace(T, T)',
        'T.join(T)',
        'T.center(N)',
        '[E, E]',
        '(E if E else E)',
        'list(range(N, N))',
      ],
      ...[
        'format(E, ">6")',
        'format(E, ".2f")',
        'format(E, "04d")',
        '("%d|%s" % (E, E))',
        '[n * 2 for n in T if n]',
        'a.pop(N)',
        'E',
      ],
    ],
    lines: [
      'print(E)',
      'print(E)',
      'print(E, E, sep=T)',
      'V = E; print(V, a)',
      'V += E; print(V, a)',
      'V *= N; print(V, v)',
      'a.insert(N, E); print(v)',
      'v.remove(E); print(a)',
      'a.append(E); a.sort(); print(v)',
      'i, j = T; print(i, j)',
    ],
  },
};

/** `start` declares what every line uses. */
export function generated(language, seed, count) {
  const grammar = GRAMMARS[language];
  const pick = chooser(seed);
  const filled = (form, depth, place) =>
    form.replace(/(?<!['"])\b[EVTN]\b/g, (letter) => {
      if (letter === 'V') return place;
      const kind = letter === 'E' ? pick(['N', 'T']) : letter;
      return depth === 0 || pick([true, false, false])
        ? pick(grammar.leaves[kind])
        : filled(pick(grammar[kind]), depth - 1);
    });
  return {
    start: grammar.start,
    lines: Array.from({ length: count }, () =>
      filled(pick(grammar.lines), pick([1, 2, 3]), pick(grammar.V)),
    ),
  };
}

const TOKEN = /"(?:\\.|[^"\n])*"|'(?:\\.|[^'\n])*'|\w+|[<>=!+-]=|<<|>>|\+\+|::|&&|\|\||\S/g;

/** The slips of a beginner: a token or a line left out, doubled, swapped or misspelt, or a wrong margin. */
export function broken(source, seed, count) {
  const pick = chooser(seed);
  const tokens = [...source.matchAll(TOKEN)];
  const lines = source.split('\n');
  return Array.from({ length: count }, () => {
    const { 0: token, index } = pick(tokens);
    const at = pick([...lines.keys()]);
    const swapped = (text) => source.slice(0, index) + text + source.slice(index + token.length);
    const withLine = (...added) => lines.toSpliced(at, 1, ...added).join('\n');
    return pick([
      swapped(''),
      swapped(''),
      swapped(`${token} ${token}`),
      swapped(pick(tokens)[0]),
      swapped(pick(tokens)[0]),
      swapped(/^\w/.test(token) ? `${token}x` : token.replace(/"/g, "'")),
      withLine(),
      withLine(lines[at], lines[at]),
      withLine(` ${lines[at]}`),
      withLine(lines[at].replace(/^ {4}/, '')),
    ]);
  });
}
