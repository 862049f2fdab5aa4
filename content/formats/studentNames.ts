export interface Student {
  /**
   * A person's, a group's or, where marking is anonymous, the site's label for them. Canvas runs a
   * name together, family name first and in lower case: `onepupil`.
   */
  name: string;
  /** Canvas's number for the user. Moodle's number differs for each assignment, so is not kept. */
  id?: string;
}

/** `Pupil One_123_assignsubmission_file_…`. The group of those who are in none has no number. */
const MOODLE = /^(?<name>.+?)(?:_(?<number>\d+))?_assignsubmission_/;

/** Canvas keeps a name's letters, digits and underscores. Older versions kept hyphens too. */
const LETTER = String.raw`[\p{Ll}\p{Lo}\p{Lm}\p{M}\p{Nd}'-]`;
/** A number ends a name only if it is small and the user's follows, as in `team_2_4021_`. */
const NAME = String.raw`${LETTER}+(?:_(?!\d+_|late_)${LETTER}+)*(?:_\d\d?(?=_(?:LATE_)?\d{3,}_))?`;
/** An upload's number and own name, or the page made for a typed answer or a web address. */
const WORK = String.raw`(?:(?<upload>[1-9]\d{2,})_.+\.\w+|(?:text|link)(?:-\d+| \(\d+\))?\.html)$`;

/** `onepupil_LATE_4021_88310_game.docx`. Smaller numbers are counts, as in `task_1_2_final.txt`. */
const CANVAS = new RegExp(
  String.raw`^(?<name>${NAME})_(?:LATE_|late_)?(?<id>[1-9]\d+)_${WORK}`,
  'u',
);
const CANVAS_ANONYMOUS = new RegExp(`^(?:LATE_)?anon_(?<label>[A-Za-z0-9]{5})_${WORK}`);

/** `10_2026`, `2026_2027` and `20261012_1415` are not a user's number and an upload's. */
const DATE = /^((\d\d|20\d\d)_20\d\d|20\d\d[01]\d[0-3]\d_(\d{4}|\d{6}))$/;

function studentNamedBy(part: string): Student | undefined {
  const moodle = MOODLE.exec(part)?.groups;
  if (moodle?.name === 'Participant') return { name: `Participant ${moodle.number}` };
  if (moodle?.name) return { name: moodle.name };
  const label = CANVAS_ANONYMOUS.exec(part)?.groups?.label;
  if (label) return { name: `anon ${label}` };
  const { name, id, upload } = CANVAS.exec(part)?.groups ?? {};
  return name && !DATE.test(`${id}_${upload}`) ? { name, id } : undefined;
}

/** Whose work a file is, if Canvas or Moodle named it or a folder that it is in. */
export const studentIn = (path: string): Student | undefined =>
  path.normalize().split(/[\\/]/).map(studentNamedBy).find(Boolean);
