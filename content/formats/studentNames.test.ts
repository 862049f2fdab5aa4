import { expect, test } from 'vitest';
import { studentIn } from './studentNames';

test.each([
  ['a.zip/onepupil_4021_88310_game-1.docx', 'onepupil'],
  ['onepupil_LATE_4021_88310_my_game.zip/main.txt', 'onepupil'],
  ['onepupil_late_4021_88310_game.txt', 'onepupil'],
  ['onepupil_4021_88310_2026_10_12.txt', 'onepupil'],
  ['onepupil_4021_88310_100_200_game.txt', 'onepupil'],
  ['onepupil_4021_text.html', 'onepupil'],
  ['onepupil_LATE_4021_link.html', 'onepupil'],
  ['onepupil_4021_text (1).html', 'onepupil'],
  ['pupil2_4021_88310_game.txt', 'pupil2'],
  ['700123_4021_88310_game.txt', '700123'],
  ['9bgroup3_LATE_4021_88310_game.txt', '9bgroup3'],
  ['red_team_4021_88310_game.txt', 'red_team'],
  ['team_2_4021_88310_game.txt', 'team_2'],
  ['team_12_LATE_4021_text.html', 'team_12'],
  ['un-deuxe\u0301le\u0300ve_4021_text.html', 'un-deuxélève'],
  ['одинученик_4021_88310_игра.txt', 'одинученик'],
  ['グループ１_4021_88310_game.txt', 'グループ１'],
])('Canvas gave %s to %s', (path, name) => expect(studentIn(path)).toEqual({ name, id: '4021' }));

test.each([
  ['a.zip/Pupil One_123_assignsubmission_file_/game.docx', 'Pupil One'],
  ["9B\\Élève d'Un_7_assignsubmission_file_my_game.txt", "Élève d'Un"],
  ['Pupil 2_88_assignsubmission_onlinetext/onlinetext.html', 'Pupil 2'],
  ['Team 2_15_assignsubmission_file/pupil_4021_88310_game.txt', 'Team 2'],
  ['Default group_assignsubmission_file/game.txt', 'Default group'],
  ['Participant_123_assignsubmission_file_/game.docx', 'Participant 123'],
  ['anon_x7Kp2_88310_game.txt', 'anon x7Kp2'],
  ['anon_48213_88310_game.txt', 'anon 48213'],
  ['LATE_anon_x7kp2_text.html', 'anon x7kp2'],
])('%s is from %s, with no id', (path, name) => expect(studentIn(path)).toEqual({ name }));

test.each([
  'Pupil One.docx',
  'Pupil_One_2026_10_12.txt',
  'pupil_one_2026_10_12.txt',
  'pupil_one_12_10_2026_final.txt',
  'hangman2_10_2026_final.txt',
  'class_2026_2027_work.txt',
  '2026_10_12_1415_game.txt',
  'img_20260314_091500_1.png',
  'img_20260314_141500_1.png',
  'task_1_2_final.txt',
  'task2_10_11_final.txt',
  'task_1_text.html',
  'guess_1_100_game.txt',
  'unit_104_205_work/game.txt',
])('%s names nobody', (path) => expect(studentIn(path)).toBeUndefined());
