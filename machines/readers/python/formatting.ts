/** f-strings, `format` and `%`. */
import { isArray, isTyped, type Plain } from '../../compile/values/values';
import { fixed, general } from '../shared/decimals';
import { cannotFollow } from '../shared/running';
import { raised, typeError } from './errors';
import {
  aKind,
  int,
  isNumber,
  isWhole,
  itemsOf,
  kindOf,
  lettersOf,
  numberOf,
  reprOf,
  strOf,
  withinSize,
} from './values';

const SPEC = /^(?:(.)?([<>^]))?(\+)?(0)?([1-9]\d*)?(,)?(?:\.(\d\d?))?([sdf%g])?$/su;

export function padded(text: string, width: number, align: string, fill = ' '): string {
  const room = withinSize(width - lettersOf(text).length);
  const before = align === '>' ? room : align === '^' ? Math.floor(room / 2) : 0;
  return fill.repeat(before) + text + fill.repeat(room - before);
}

/** The part after the colon in `{price:>8.2f}`. */
export function formatted(value: Plain, spec: string): string {
  if (!spec) return strOf(value);
  const [isKnown, fill, align, plus, zero, width = 0, commas, places, type = ''] =
    SPEC.exec(spec) ?? [];
  const isText = typeof value === 'string';
  if (!isText && !isNumber(value))
    throw typeError`${aKind(value)} cannot be given the format ${spec}.`;
  if (
    !isKnown ||
    Number(places) > 50 ||
    (zero && (commas || align || isText)) ||
    (places && !type && isTyped(value))
  )
    throw cannotFollow(`the format ${spec}`);
  const fits = isText
    ? /^s?$/.test(type) && !plus && !commas
    : /[f%g]/.test(type) || (type !== 's' && !places && (isWhole(value) || !type));
  if (!fits)
    throw raised(
      'ValueError',
    )`${{ value }} is ${aKind(value)}, so it cannot be given the format ${spec}.`;
  if (isText)
    return padded(
      [...value].slice(0, places ? Number(places) : undefined).join(''),
      Number(width),
      align ?? '<',
      fill,
    );
  const [number, count] = [numberOf(value), Number(places ?? 6)];
  let text = isTyped(value) ? value.text : String(number);
  if (type === 'g') text = general(number, count || 1);
  else if (/[f%]/.test(type))
    text = type === '%' ? `${fixed(number * 100, count)}%` : fixed(number, count);
  if (commas) text = text.replace(/\d+/, (digits) => digits.replace(/\B(?=(\d{3})+$)/g, ','));
  const sign = text[0] === '-' ? '-' : (plus ?? '');
  text = text.replace(/^-/, '');
  return zero
    ? sign + padded(text, Number(width) - sign.length, '>', '0')
    : padded(sign + text, Number(width), align ?? '>', fill);
}

export function withFormat(template: string, args: Plain[], named: Map<string, Plain>): string {
  let next = 0;
  const styles = new Set<boolean>();
  return template.replace(/\{\{|\}\}|\{([^{}]*)\}|[{}]/g, (whole, inside: string | undefined) => {
    if (whole.length === 2 && inside === undefined) return whole.charAt(0);
    const [isKnown, name = '', spec = ''] = /^([\w ]*)(?::(.*))?$/s.exec(inside ?? '{') ?? [];
    const isByPlace = /^\d*$/.test(name);
    if (
      isKnown === undefined ||
      (isByPlace && styles.add(!name).size > 1) ||
      !(isByPlace || named.has(name))
    )
      throw cannotFollow(`${whole} in this text`);
    const value = isByPlace ? args[name ? Number(name) : next++] : named.get(name);
    if (value === undefined)
      throw raised('IndexError')`This text has more { } than format is given values.`;
    return formatted(value, spec);
  });
}

export function withPercent(template: string, given: Plain): string {
  const args = kindOf(given) === 'tuple' ? itemsOf('', given) : [given];
  const text = template.replace(
    /%(?:%|(-|0)?([1-9]\d*)?(\.\d\d?)?([sdirf]))?/g,
    (whole, flag, width = '', places = '', type) => {
      if (whole === '%%') return '%';
      if (!type || (places && type !== 'f')) throw cannotFollow('this use of % in text');
      const value = args.shift();
      if (value === undefined)
        throw typeError`This text has more % places than it is given values.`;
      const align = flag === '-' ? '<' : '>';
      if (/[sr]/.test(type))
        return padded((type === 's' ? strOf : reprOf)(value), Number(width), align);
      if (!isNumber(value))
        throw typeError`${whole} needs a number, but ${{ value }} is ${aKind(value)}.`;
      const spec = (flag === '0' ? flag : align) + width + places;
      return type === 'f'
        ? formatted(value, `${spec}f`)
        : formatted(int(Math.trunc(numberOf(value))), `${spec}d`);
    },
  );
  if (args.length > 0 && (kindOf(given) === 'tuple' || !isArray(given)))
    throw typeError`This text has fewer % places than it is given values.`;
  return text;
}
