import { tokenise, type Token } from '../lines/tokens';

export interface Piece {
  text: string;
  kind: 'keyword' | 'text' | 'number' | 'function' | 'operator' | 'comment' | 'plain';
}

const words = (list: string) => new Set(list.split(' '));

/** Keywords only where a statement begins: elsewhere they are ordinary names. */
const OPENING = words(
  'start begin end stop set let declare constant const global input get read prompt output ' +
    'display print put elseif elif endif case switch default otherwise endcase endswitch ' +
    'endwhile repeat loop endloop for next endfor break continue exit procedure function ' +
    'subroutine def endprocedure endfunction endsubroutine call return type record endtype ' +
    'endrecord save load delete increment decrement send receive openfile readfile writefile closefile',
);
const ANYWHERE = words(
  'if then else while do until and or xor not mod div true false to of in each as from byref ' +
    'byval byvalue returns userinput',
);
/** Keywords only in capitals, since `Step` and `Real` make good names. */
const IN_CAPITALS = words('STEP ARRAY INTEGER REAL STRING CHAR BOOLEAN DATE SAVE NOT_FOUND NULL');
const PROPERTIES = words('length upper lower');
const OPERATOR = /^([-+*/^&←≠≤≥]|[<>=!:]?=|<[->]?|>)$/;

function kindOf(token: Token, before?: Token, after?: Token): Piece['kind'] {
  if (token.kind === 'symbol') return OPERATOR.test(token.key) ? 'operator' : 'plain';
  if (token.kind === 'unclosedText') return 'text';
  if (token.kind === 'english') return 'plain';
  if (token.kind !== 'word') return token.kind;
  if (ANYWHERE.has(token.key)) return 'keyword';
  const opens = before?.kind !== 'word' ? !before || /^[\d:.]/.test(before.key) : false;
  const follows = ['then', 'else', 'end', 'otherwise'].includes(before?.key ?? '');
  const isAssigned = after?.key === '=' || after?.key === '←';
  if ((opens || follows) && !isAssigned && OPENING.has(token.key)) return 'keyword';
  if (after?.key === '(' && after.column === token.endColumn) return 'function';
  if (before?.key === '.' && PROPERTIES.has(token.text)) return 'function';
  return IN_CAPITALS.has(token.text) ? 'keyword' : 'plain';
}

/** Splits a line for colouring. The pieces join up to give the line again. */
export function colourLine(text: string): Piece[] {
  const pieces: Piece[] = [];
  let done = 0;
  function add(end: number, kind: Piece['kind']) {
    if (end === done) return;
    const last = pieces.at(-1);
    const isArrow = last?.text === '<' && text[done] === '-';
    if (last?.kind === kind && (kind !== 'operator' || isArrow)) last.text += text.slice(done, end);
    else pieces.push({ text: text.slice(done, end), kind });
    done = end;
  }
  tokenise(text, 1).forEach((token, index, tokens) => {
    add(token.column - 1, 'plain');
    add(token.endColumn - 1, kindOf(token, tokens[index - 1], tokens[index + 1]));
  });
  add(text.length, 'plain');
  return pieces;
}
