/** The rules by which Canvas and Moodle import a gradebook, for testing our files against. */
import Papa from 'papaparse';

const rowsIn = (csv) => Papa.parse(csv, { skipEmptyLines: true }).data;

/** Each user has a `name`, and an id under each heading. Throws where Canvas refuses the file. */
export function intoCanvas(csv, users) {
  const [headings, ...rows] = rowsIn(csv);
  const hasSis = /SIS\s+User\s+ID/.test(headings[2]) && /SIS\s+Login\s+ID/.test(headings[3]);
  const first = hasSis ? 5 : 3;
  const isRight = headings[0].includes('Student') && headings[1].includes('ID');
  if (headings.length < 4 || !isRight || !/Section/.test(headings[first - 1]))
    throw new Error('Invalid header row');
  const titles = headings
    .slice(first)
    .filter((title) => !/(Current|Final|Override) (Score|Points|Grade)/.test(title));
  if (titles.some((title) => /\s\(\d+\)$/.test(title))) throw new Error('Taken for another’s id');
  const under = (row) => titles.map((title) => row[headings.indexOf(title)]);
  const imported = { points: [], marks: {}, unmatched: [] };
  for (const row of rows) {
    if (row[0].includes('Points Possible')) {
      imported.points = under(row);
      continue;
    }
    const user =
      users.find((each) => Number(each.ID) === parseInt(row[1])) ??
      [2, 3].flatMap((at) => users.filter((it) => row[at] && it[headings[at]] === row[at]))[0] ??
      users.find(({ name }) => name === row[0]);
    if (user) imported.marks[user.name] = under(row);
    else imported.unmatched.push(row[0]);
  }
  return imported;
}

/** Maps users by the first column, and then each mark with its feedback. Throws where Moodle stops. */
export function intoMoodle(csv, users) {
  const [[field], ...rows] = rowsIn(csv);
  const imported = {};
  let user;
  for (const [id, , ...cells] of rows) {
    // A row with no id goes to the user of the row above.
    if (id) user = users.find((each) => each[field] === id);
    if (!user) throw new Error(`User mapping error: ${id}`);
    if (cells.some((cell, at) => at % 2 === 0 && !/^(-|\d+(\.\d+)?)$/.test(cell)))
      throw new Error('Supplied grade is invalid');
    imported[user.name] = cells;
  }
  return imported;
}
