import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { workbook } from '../../formats/testing/workbook';
import { UnreadableError } from '../../formats/UnreadableError';
import { readBuiltInText, readBuiltInWords } from '../builtIn';
import { listCsv } from '../listCsv';
import { parseList, printList, withoutLines } from '../listText';
import { openFile, openText } from './source';
import { understand } from './understand';

const summary = ({ subjects }) =>
  subjects.map(({ name, words }) => `${name}: ${words.join('/')}`.trim()).join(' | ');
const read = (text, choices = {}) => understand(openText(text), choices);
const said = ({ assumptions }) => assumptions.map(({ message }) => message).join(' ');
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

test.each([
  ['columns.csv', 'Rivers: Nile/Rio Grande | Tools: hammer/saw/drill'],
  ['subject-first.csv', 'Sayings: Look, then leap/Time flies | Films: Up/Wall-E'],
  ['titled.csv', 'Food: crème brûlée | Party: piñata'],
  ['sections.txt', "Space: comet/Milky Way | Time: o'clock/comet"],
  ['map.json', 'Birds: wren/barn owl | Fish: cod'],
  ['list.json', 'Birds: wren | Fish: cod/eel'],
  ['mixed-encoding.txt', ': Tür/Käse'],
  [
    'sections-and-commas.txt',
    'TOWN: YORK/BATH/HULL | RIVER: OUSE/AVON/HUMBER | SAYINGS: EASY COME, EASY GO/BREAK A LEG/BITE THE BULLET',
  ],
  [
    'numeric-header.csv',
    ': OWL/BADGER/SEA URCHIN/BEE/FERRET/HERMIT CRAB/ANT/WEASEL/GIANT SQUID/ELK/RABBIT/MANTA RAY',
  ],
  ['numbered-line.txt', ': otter/badger/fox'],
  ['meanings.csv', ': perro/gato/pez'],
  ['tag-column-as-subject.csv', ': spoon/fork/knife/glass/plate/bowl'],
  [
    'quoted-list-in-one-cell.csv',
    ': anchor/bucket/candle/dragon/engine/forest/garden/hammer/island/jungle',
  ],
])('reads %s', async (name, result) => {
  expect(summary(understand(await openFile(fixture(name))))).toBe(result);
});

describe('the same list in other layouts', () => {
  test.each([
    'cat,Pets\ndog,Pets\noak,Trees\nelm,Trees',
    'Pets\tcat\r\nPets\tdog\r\n\r\nTrees\toak\r\nTrees\telm',
    'Pets, cat\nPets, dog\nTrees, oak\nTrees, elm',
    'No.;Topic;Word;Hint\n1;Pets;cat;purrs\n2;Pets;dog;barks, bites\n3;Trees;oak;\n4;Trees;elm;',
    'Name:,Date:\nCategory,Word\nPets,cat\n,dog\nTrees,oak\n,elm',
    'Word,Category\ncat,Pets\ndog,Pets\nWord,Category\noak,Trees\nelm,Trees',
    'Ding,Art\ncat,Pets\ndog,Pets\noak,Trees\nelm,Trees',
    'sep=;\nPets;Trees\ncat;oak\ndog;elm',
    'Our words\nPets,,Trees\ncat,,oak\ndog,,elm',
    'Pets,cat,dog\nTrees,oak,elm',
    '"Word,Topic"\n"cat,Pets"\n"dog,Pets"\n"oak,Trees"\n"elm,Trees"',
    'cat,m,Pets\ndog,m,Pets\noak,m,Trees\nelm,m,Trees',
    'Subject,Words\nPets,"cat, dog,"\nTrees,"oak; elm;"',
    '#separator:tab\n#tags column:3\ncat\tchat\tPets\ndog\tchien\tPets\noak\tchêne\tTrees\nelm\torme\tTrees',
    'Ding,Buchstaben,Art\ncat,3,Pets\ndog,3,Pets\noak,3,Trees\nelm,3,Trees',
    '[Pets]\ncat:It purrs\ndog:It barks\n[Trees]\noak:Has acorns\nelm:Is tall',
    '```json\n// Mine\n{"Pets": ["cat", "dog"], "Trees": ["oak", "elm"]}\n```',
    'Pets: cat, dog\nTrees: oak, elm',
    'Topic: Pets\nLevel: 1\ncat\ndog\nTopic: Trees\nDifficulty = hard\noak\nelm',
    '0,1\ncat,Pets\ndog,Pets\noak,Trees\nelm,Trees',
    'Pets,Trees\ncat,oak\n#REF!,#VALUE!\ndog,elm',
    '# Pets\n1. cat 2. dog\n# Trees\n3. oak 4. elm',
    'Pets\n\tcat\n\tdog\nTrees\n\toak\n\telm',
    'Pets:\n- cat\n- dog\nTrees:\n* oak\n* elm',
    'Pets\n1. cat\n2. dog\nTrees\n1) oak\n2) elm',
    'Pets\ncat\ndog\n\nTrees\noak\nelm',
    'Week 3 spellings\n\n[Pets]\ncat\ndog\n== Trees ==\noak\nelm',
    '# Pets\ncat,Katze\ndog,Hund\n# Trees\noak,Eiche\nelm,Ulme',
    '| Word | Topic |\n|---|---|\n| cat | Pets |\n| dog | Pets |\n| oak | Trees |\n| elm | Trees |',
    '{"title": "Mine", "categories": [{"name": "Pets", "words": ["cat", {"word": "dog"}]}, {"name": "Trees", "words": ["oak", "elm"]}]}',
    '{"Pets": ["cat"], "Trees": {"oak": "Eiche", "elm": "Ulme"}, "Pets": ["dog"]}',
    '{"cat": "Pets", "dog": "Pets", "oak": "Trees", "elm": "Trees"}',
    '{"word": "cat", "topic": "Pets"}\n{"word": "dog", "topic": "Pets"}\n{"word": "oak", "topic": "Trees"}\n{"topic": "Trees", "word": "elm"}',
  ])('%j', (text) => {
    expect(summary(read(text))).toBe('Pets: cat/dog | Trees: oak/elm');
  });

  test.each([
    'cat\n\n  dog \nice   cream\n',
    'Words\ncat\ndog\nice cream',
    'Year 8 spelling\n\ncat\ndog\nice cream',
    'cat, dog, ice cream',
    'cat, dog, and ice cream.',
    "'cat', 'dog', 'ice cream'",
    '1. cat\t2. dog\n3. ice cream',
    'cat;Katze;chat;1\ndog;Hund;chien;1\nice cream;Eis;glace;2',
    'cat;dog;ice cream;',
    '"cat", "dog", "ice cream"',
    'cat,\ndog,\nice cream,',
    '•\tcat\n•\tdog\n•\tice cream',
    '1) cat, 2) dog, 3) ice cream',
    '9.cat 10.dog\n11.ice cream',
    '(a) cat (b) dog (c) ice cream',
    '• cat • dog • ice cream',
    'Meaning in French,Word (English)\nchat,cat\nchien,dog\nglace,ice cream',
    'cat\n#N/A\ndog\nice cream',
    'cat,chat,m\ndog,chien,m\nice cream,glace,f',
    'die,cat\nder,dog\ndie,ice cream',
    'Word,Learnt\ncat,yes\ndog,yes\nice cream,yes',
    '"cat,dog,ice cream"',
    '1 cat\n2 dog\n3 ice cream',
    'a) cat\nb) dog\nc) ice cream',
    'cat,120\ndog,80\nice cream,3',
    'cat,Katze\ndog,Hund\nice cream,Eis',
    'English\tFrench\ncat\tchat\ndog\tchien\nice cream\tglace',
    'cat - a pet, often lazy\ndog – a pet\nice cream - a treat',
    'cat = chat\ndog = chien\nice cream = glace',
    '["cat", "dog", null, "ice cream"]',
    '{"words": ["cat", "dog", "ice cream"], "meta": {"by": "me"}}',
  ])('%j', (text) => {
    expect(summary(read(text))).toBe(': cat/dog/ice cream');
  });
});

test.each([
  ['Look, then leap\nEasy come, easy go', ': Look, then leap/Easy come, easy go'],
  ['cat\n"Look, then leap"\ndog', ': cat/Look, then leap/dog'],
  ['Topic,Word\nSayings,Look, then leap\nFilms,Up', 'Sayings: Look, then leap | Films: Up'],
  ['101 Dalmatians\n1. FC Köln\nUp\nBig', ': 101 Dalmatians/1. FC Köln/Up/Big'],
  ['College,term\nCollege,essay\nFilms,Up', 'College: term/essay | Films: Up'],
  ['Pets,Trees\nCat,Oak\nDog,Elm', 'Pets: Cat/Dog | Trees: Oak/Elm'],
  ['Rivers,Tools\nNile,saw\nPo,axe\nNile,file', 'Rivers: Nile/Po | Tools: saw/axe/file'],
  ['Pets,Phrases,Films\ncat,so what,Up', 'Pets: cat | Phrases: so what | Films: Up'],
  ['cat,Pets\noak,Trees', 'Pets: cat | Trees: oak'],
  ['Animals\ncat\ndog', 'Animals: cat/dog'],
  ['Mars\ncomet\nstar', ': Mars/comet/star'],
  ['Pets\nCat\nDog\n\nFruit\nFig\nPear', 'Pets: Cat/Dog | Fruit: Fig/Pear'],
  ['one, two, three\nfour, five', ': one/two/three/four/five'],
  ['# Week 2\na, b, c\n# Week 3: -at, -et\nd, e, f', 'Week 2: a/b/c | Week 3: -at, -et: d/e/f'],
  ['Subject,Word\nSayings,"Ready, steady, go"', 'Sayings: Ready, steady, go'],
  [
    'ant badger beaver camel cobra coyote donkey ferret goose lizard',
    ': ant/badger/beaver/camel/cobra/coyote/donkey/ferret/goose/lizard',
  ],
  ['1. Rocky 3. The end\n2. Up', ': Rocky 3. The end/Up'],
  ['"Ready, steady, go"\n"Yes, please"', ': Ready, steady, go/Yes, please'],
  ['Word,Group\nchat,M\nchien,M\nglace,F', 'M: chat/chien | F: glace'],
  ['der,the\nein,a\ndie,they', ': der/ein/die'],
  ['1,der\n2,die\n3,das', ': der/die/das'],
  ['# Week 1\n# Pets\n"cat,dog,eel"', 'Pets: cat/dog/eel'],
  ['letter\nword\nsentence', ': letter/word/sentence'],
  ['Rivers,Tools\nNile,saw\nSeine\nPo\nAmur', 'Rivers: Nile/Seine/Po/Amur | Tools: saw'],
  ['Word,Topic\n"cat,Pets\ndog,Pets', 'Pets: "cat/dog'],
])('%j keeps all of its words', (text, result) => {
  expect(summary(read(text))).toBe(result);
});

test.each([
  ['cat,Katze\ndog,Hund', 'Left out column 2'],
  ['Rivers,Tools\nNile,saw', 'each column as a subject'],
  ['Films,Up\nFilms,Big', 'the words from column 2 and the subjects from column 1, with no header'],
  ['Year 8 spelling\n\ncat', '“Year 8 spelling” as a title'],
  ['Science vocabulary\natom\ncell', '“Science vocabulary” as a title'],
  ['tea\ncaf\ufffd', 'A letter was lost'],
  ['DIFF: EASY\ncat', '“DIFF: EASY”'],
  ['cat\n#N/A', '“#N/A”'],
  ['word\ncat', '“word” as a header'],
  ['Look, then leap', 'commas'],
  ['cat, dog', 'every separated item'],
  ['{"words": ["cat"], "note": "x"}', '“note”'],
])('%j says what was assumed', (text, assumption) => {
  expect(said(read(text))).toContain(assumption);
});

test.each([
  [{ words: 1 }, ': Katze/Hund'],
  [{ subjects: 0 }, 'cat: Katze | dog: Hund'],
  [{ header: true }, ': dog'],
  [{ header: true, words: 'all' }, 'cat: dog | Katze: Hund'],
  [{ separator: 'none', skip: 1 }, ': dog,Hund'],
])('a guess can be corrected with %j', (choices, result) => {
  expect(summary(read('cat,Katze\ndog,Hund', choices))).toBe(result);
});

test('problems point at the line in the file, and stay in the draft', () => {
  const csv = read('Word,Hint\n\ncat,"two\nlines"\nCat,again');
  expect(csv.problems).toMatchObject([{ code: 'duplicate', line: 5, firstLine: 3 }]);
  expect(csv.draft).toEqual([{ name: '', words: ['cat', 'Cat'] }]);
  expect(read('[\n"cat",\n"?"\n]').problems).toMatchObject([{ code: 'no-letters', line: 3 }]);
});

test('a workbook is read whole, or one sheet at a time', async () => {
  const source = await openFile(
    workbook({
      Pets: [['cat'], [], ['dog']],
      Empty: [],
      More: [['Week 2'], ['No', 'Word', 'Topic'], [1, 'oak', 'Trees']],
    }),
  );
  expect(summary(understand(source))).toBe('Pets: cat/dog | Trees: oak');
  expect(summary(understand(source, { sheet: 0 }))).toBe(': cat/dog');
});

test('a list in one cell of a workbook is split', async () => {
  const source = await openFile(workbook({ Pets: [['ant, bee, cat, dog, eel']] }));
  expect(summary(understand(source))).toBe(': ant/bee/cat/dog/eel');
});

test.each(['hidden', 'veryHidden'])('a %s sheet is left out, with a note', async (state) => {
  const sheets = { Class: [['Pupil One']], Pets: [['cat']], Trees: [['oak']] };
  const list = understand(await openFile(workbook(sheets, { Class: state })));
  expect(summary(list)).toBe('Pets: cat | Trees: oak');
  expect(said(list)).toContain('Left out 1 hidden sheet.');
});

test('hidden rows are read, with a note', async () => {
  const list = understand(await openFile(withSheetEdit('<row r="1"', '<row r="1" hidden="1"')));
  expect([summary(list), said(list)]).toEqual([': cat', expect.stringContaining('hidden rows')]);
});

test('a formula’s error is no word, and does not spoil the workbook', async () => {
  const error = '<row r="2"><c r="A2" t="e"><v>#N/A</v></c></row></sheetData>';
  expect(summary(understand(await openFile(withSheetEdit('</sheetData>', error))))).toBe(': cat');
});

test.each(['numbered-line.txt', 'sections-and-commas.txt'])(
  '%s reads the same with no-break spaces',
  (name) => {
    const text = fixture(name).toString();
    expect(summary(read(text.replaceAll(' ', '\u00a0')))).toBe(summary(read(text)));
  },
);

test('our own downloads read back as they were', () => {
  const awkward = withoutLines(
    parseList('loose\n# =Sums\n=a+1\n\\#tag\nLook, "then" leap').subjects,
  );
  for (const subjects of [readBuiltInWords(), awkward]) {
    expect(withoutLines(read(listCsv(subjects)).subjects)).toEqual(subjects);
    expect(withoutLines(read(printList(subjects)).subjects)).toEqual(subjects);
  }
  expect(read(readBuiltInText()).assumptions).toEqual([]);
});

const many = (count) => Array.from({ length: count }, (_, index) => `w${index}`);

test('the largest list is read', () => {
  expect(read(many(100_000).join('\n')).subjects[0].words).toHaveLength(100_000);
});

/** A workbook whose index claims that every part is small. */
function understated(sheets) {
  const bytes = Buffer.from(workbook(sheets));
  for (let at = 0; (at = bytes.indexOf('PK\x01\x02', at + 1)) > 0;)
    bytes.writeUInt32LE(900, at + 24);
  return bytes;
}

const withCellAt = (place) => withSheetEdit('"A1"', place);

function withSheetEdit(from, to) {
  const parts = unzipSync(workbook({ Far: [['cat']] }));
  const sheet = 'xl/worksheets/sheet1.xml';
  return zipSync({ ...parts, [sheet]: strToU8(strFromU8(parts[sheet]).replace(from, to)) });
}

test.each([
  ['100,000 entries', () => Buffer.from(many(100_001).join('\n'))],
  ['100,000 entries', () => Buffer.from('a\n'.repeat(4_000_000))],
  ['10 MB', () => Buffer.alloc(10_000_001, 'a')],
  ['once unzipped', () => workbook({ Big: [['a'.repeat(10_000_000)]] })],
  ['damaged', () => understated({ Big: [['a'.repeat(20_000_000)]] })],
  ['5,000,000 cells', () => withCellAt('"XFD1000000"')],
  ['5,000,000 cells', () => withCellAt("'XFD1000000'")],
  ['damaged', () => workbook({ Cut: [['cat']] }).subarray(0, 200)],
  ['not valid', () => Buffer.from('["cat" "dog"]')],
  ['nested too deeply', () => Buffer.from(`${'['.repeat(99)}${']'.repeat(99)}`)],
  ['web page', () => Buffer.from('<!DOCTYPE html><p>cat')],
])('refuses with a message about %s', async (message, file) => {
  await expect(openFile(file()).then(understand)).rejects.toThrow(message);
});

test('a damaged workbook is read or refused, and never crashes the reader', async () => {
  const whole = workbook({
    Pets: [
      ['Word', 'Topic'],
      ['cat', 'Pets'],
    ],
  });
  const damage = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(damage, async (changes) => {
      const bytes = whole.slice();
      for (const [at, byte] of changes) bytes[at] = byte;
      const outcome = await openFile(bytes)
        .then(understand)
        .catch((error) => error);
      expect(outcome instanceof UnreadableError || Array.isArray(outcome.subjects)).toBe(true);
    }),
    { seed: 4, numRuns: 200 },
  );
});

test('any text is understood or refused, and the editor accepts the same words', () => {
  const pieces = [...',;\t\n\n\n"#:-[]{}| ', 'Word', 'Topic', 'cat', 'Dog', '1.', 'é', '\\'];
  const text = fc.string({ unit: fc.constantFrom(...pieces), size: 'medium' });
  const understood = (source) => {
    try {
      return read(source);
    } catch (error) {
      if (error instanceof UnreadableError) return { subjects: [], draft: [] };
      throw error;
    }
  };
  fc.assert(
    fc.property(text, (source) => {
      const { subjects, draft } = understood(source);
      expect(summary(parseList(printList(draft)))).toBe(summary({ subjects }));
    }),
    { seed: 4, numRuns: 2000 },
  );
});

test.each([
  ['Year 8 spelling\n\ncat', 'Year 8 spelling'],
  ['Year 8 spelling;\n;\nWord;Category\ncat;Pets', 'Year 8 spelling'],
  ['cat\ndog', undefined],
])('a title row names the list: %j', (text, title) => {
  expect(understand(openText(text)).title).toBe(title);
});
