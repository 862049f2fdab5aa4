/** What a line of free English might be meant to do. It is only used to withhold a finding. */

const anyOf = (words: string) => new RegExp(`\\b(${words})(s|es|ed|ing)?\\b`, 'i');

const SPEAKS =
  /^\W*(output|print|display|put|write|show|say|tell|inform|notify|warn|alert|announce|congratulate|greet|welcome|thank|explain)/i;
const STEERS = anyOf(
  'repeat|loop|keep|until|while|if|when|unless|otherwise|else|each|every|continue|back|go ?to|' +
    'restart|over|again|retry|end|exit|stop|quit|break|finish|return|ensure|sure|valid\\w*|check',
);
const DIVIDES = anyOf('else|elif|elseif|otherwise|but|or if');
const OBTAINS = anyOf(
  'ask|get|read|enter|input|prompt|obtain|request|accept|take|set|let|store|save|pick|choose|' +
    'select|generate|generating|think|create|make|initiali[sz]\\w*|declare|assign|call|random',
);

const unquoted = (text: string) => text.replace(/["“”][^"“”]*(["“”]|$)/g, ' ');

export const maySteer = (text: string): boolean => STEERS.test(unquoted(text));

export const mayDivide = (text: string): boolean => DIVIDES.test(unquoted(text));

/** "Ask the player to try again" or "Show an error and ask again", with no quoted words to show. */
export const isRequest = (text: string): boolean =>
  /(^|\b(and|then) )(re-?)?(ask|prompt|request)\b/i.test(text) && unquoted(text) === text;

/** A message that names a variable could say something different each time, so it is not one. */
export function isOnlyAMessage(text: string, variables: Set<string>): boolean {
  const rest = unquoted(text).toLowerCase();
  const namesVariable = rest.split(/[^\p{L}\p{N}_]+/u).some((word) => variables.has(word));
  return SPEAKS.test(rest) && !maySteer(rest) && !OBTAINS.test(rest) && !namesVariable;
}

export function maySet(text: string, name: string): boolean {
  const rest = unquoted(text).toLowerCase();
  const words = name.split(/[\s_]+|(?<=\p{Ll})(?=\p{Lu})/u);
  return OBTAINS.test(rest) || words.some((word) => rest.includes(word.toLowerCase()));
}
