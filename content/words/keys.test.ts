import { expect, test } from 'vitest';
import { keysFor } from './keys';

const LATIN = 'abcdefghijklmnopqrstuvwxyz';

test.each([
  [['cat'], LATIN],
  [['Mr. Bean'], LATIN],
  [['piñata'], `${LATIN}áéíñóúü`],
  [['Straße'], `${LATIN}äöüß`],
  [['R2-D2'], `${LATIN}0123456789-'`],
  [['Q&A'], `${LATIN}&/+`],
  [['Phở'], `${LATIN}ờở`],
  [['猫'], '猨猩猪猫'],
  [['Кот'], 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя'],
  [['γάτα'], 'αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ'],
  [[], LATIN],
])('the keys for %j are whole sets that do not spell the word', (words, keys) => {
  expect(keysFor([{ name: '', words }]).join('')).toBe(keys);
});
