/** C# 7, which both Mono's mcs and a current .NET compile. */
import { librariesUsed, type Dialect } from '../cFamily/dialect';
import { translator } from '../cFamily/program';
import { colourer } from '../../language/editing/colourCode';
import { HELPERS } from './helpers';

const KEYWORDS = (
  'abstract as async await base bool break byte case catch char checked class const continue ' +
  'decimal default delegate do double else enum event explicit extern false finally fixed float ' +
  'for foreach goto if implicit in int interface internal is lock long nameof namespace new null ' +
  'object operator out override params private protected public readonly ref return sbyte sealed ' +
  'short sizeof stackalloc static string struct switch this throw true try typeof uint ulong ' +
  'unchecked unsafe ushort using var virtual void volatile while'
).split(' ');

/** Each namespace, with the names that are used from it. */
const NAMESPACES = {
  System: 'Console Environment Func Math MidpointRounding Random StringComparison ValueTuple',
  'System.Collections.Generic': 'Dictionary Queue',
  'System.Globalization': 'CultureInfo',
  'System.IO': 'File TextReader TextWriter',
  'System.Linq': 'Enumerable SequenceEqual ToArray',
  'System.Text': 'NormalizationForm UTF8Encoding',
  'System.Text.RegularExpressions': 'Regex',
};

/** What every class and struct has already, and what the helpers keep. */
const TAKEN =
  'Program Main Equals Finalize GetHashCode GetType MemberwiseClone ReferenceEquals ToString ' +
  'randomSource unreadLines value__';

/** `long[5][]` for five rows: the size goes before any other brackets. */
const withRank = (cell: string, rank: string) =>
  cell.replace(/(\[,?\])*$/, (inner) => rank + inner);

const CSHARP: Dialect = {
  name: 'C#',
  reserved: [...KEYWORDS, ...[...Object.values(NAMESPACES), TAKEN].join(' ').split(' ')],
  // Western European letters and punctuation are one char each, and change case one for one.
  unsafeCharacter: /[^\0-\x7f¡-´¶-Þà-ÿŒœ€‐-…]/u,
  noteOnCharacters: 'A string counts an emoji or a separate accent as more than one character.',
  helpers: HELPERS,
  functionName: (name) => name.replace(/./, (first) => first.toUpperCase()),
  scalars: {
    int: 'int',
    whole: 'long',
    real: 'double',
    text: 'string',
    char: 'char',
    boolean: 'bool',
    void: 'void',
  },
  longSuffix: 'L',
  listType: (cell) => withRank(cell, '[]'),
  newList: (cell, size) => `new ${withRank(cell, `[${size}]`)}`,
  // mcs reads the short spelling only in a method's heading.
  tupleType: (items, isShort) =>
    isShort ? `(${items.join(', ')})` : `ValueTuple<${items.join(', ')}>`,
  outer: 'static ',
  member: 'public ',
  parameter: (type, name) => `ref ${type} ${name}`,
  argument: (place) => `ref ${place}`,
  isManaged: true,
  silence: {
    unused: [
      '#pragma warning disable 169, 219, 414, 649 // The pseudocode has a variable that it never uses.',
    ],
    unreachable: [
      '#pragma warning disable 162, 429 // The pseudocode has a line that may never be reached.',
    ],
    withItself: [
      '#pragma warning disable 1717, 1718 // The pseudocode sets or compares a value with itself.',
    ],
  },
  forms: {
    main: 'static void Main()',
    leaveMain: 'return',
    stop: 'Environment.Exit(0)',
    unicode: 'Console.OutputEncoding = new UTF8Encoding(false);',
    forEach: 'foreach ($0 $1 in $2)',
    member: '$0.$1',
    gather: 'new $0 { $1 }',
    gatherNothing: 'new $0 { }',
    filled: 'Filled($1, () => $2)',
    clone: '($1)$0.Clone()',
    tuple: '($1)',
    item: '$0.Item$1',
    unpack: '($0)',
    unpackNew: 'var ($0)',
    sameCells: '$0.SequenceEqual($1)',
    joined: '$0.Concat($1).ToArray()',
    cellsFrom: 'CellsBetween($0, $1, long.MaxValue)',
    length: '$0.Length',
    character: '$0[#1]',
    setCharacter: '$0 = ReplaceAt($0, $1, $2)',
    fromCharacter: '$0.ToString()',
    compareText: 'string.CompareOrdinal($0, $1)',
    contains: '$0.Contains($1)',
    lower: '$0.ToLowerInvariant()',
    upper: '$0.ToUpperInvariant()',
    trim: '$0.Trim()',
    replaceAll: '$0.Replace($1, $2)',
    code: 'char.ConvertToUtf32($0, 0)',
    fromCode: 'char.ConvertFromUtf32(#0)',
    showWhole: '$0.ToString()',
    min: 'Math.Min($0, $1)',
    max: 'Math.Max($0, $1)',
    minOf: 'Math.Min($0, $1)',
    maxOf: 'Math.Max($0, $1)',
    abs: 'Math.Abs($0)',
    floor: 'Math.Floor($0)',
    squareRoot: 'Tidy(Math.Sqrt($0))',
    saveOpening: 'using (TextWriter $0 = File.CreateText(SaveName($1)))',
    loadOpening: 'using (TextReader $0 = File.OpenText(SaveName($1)))',
    saveStream: 'TextWriter',
    loadStream: 'TextReader',
    saveBoolean: 'SaveNumber($0, $1 ? 1 : 0)',
    loadBoolean: 'LoadNumber($0) != 0',
    hasSave: 'File.Exists(SaveName($0))',
    deleteSave: 'File.Delete(SaveName($0))',
    fileExists: 'File.Exists(FileName($0))',
    readLine: 'Unread($0).Dequeue()',
    endOfFile: 'Unread($0).Count == 0',
  },
  frame(code) {
    const usings = librariesUsed(NAMESPACES, code).map((name) => `using ${name};`);
    return { above: [...usings, '', 'public class Program', '{'], below: ['}'] };
  },
};

export const toCSharp = translator(CSHARP);
export const colourCSharp = colourer(KEYWORDS, /\/\/.*/, /@?"(?:\\.|[^"\\])*"/);
