import fc from 'fast-check';

const indented = (body) => body.map((statement) => statement.replace(/^/gm, '  '));
const lines = (...parts) =>
  parts.flatMap((part) => (Array.isArray(part) ? indented(part) : part)).join('\n');

/** Programs of every kind of block inside every other, with jumps. They always finish. */
function block(depth: number, inLoop: boolean) {
  const simple = fc.constantFrom(
    'SET n = n + 1',
    'OUTPUT n',
    'OUTPUT "A line that is long enough to be wrapped more than once in its shape:", n * 2',
    '// Step 1: A title\nSET n = n + 2',
    'CALL Tick()',
    'IF n MOD 11 = 10 THEN\n  RETURN\nENDIF',
    ...(inLoop ? ['BREAK', 'CONTINUE'] : []),
  );
  if (depth === 0) return fc.array(simple, { maxLength: 2 });
  const [inner, looped] = [block(depth - 1, inLoop), block(depth - 1, true)];
  const test = fc.constantFrom('Tick() MOD 2 = 0', 'n MOD 3 = 1 OR n > 40 AND NOT n = 50');
  const of = (parts, write) => fc.tuple(...parts).map((values) => lines(...write(...values)));
  const statement = fc.oneof(
    simple,
    of([test, inner], (t, a) => [`IF ${t} THEN`, a, 'ENDIF']),
    of([test, inner, inner], (t, a, b) => [`IF ${t} THEN`, a, 'ELSE', b, 'ENDIF']),
    of([test, inner, inner, inner], (t, a, b, c) => [
      ...[`IF ${t} THEN`, a, 'ELSE IF n MOD 5 = 0 THEN', b, 'ELSE', c, 'ENDIF'],
    ]),
    of([inner, inner], (a, b) => ['CASE OF Tick() MOD 4', '0 :', a, '1 TO 2 :', b, 'ENDCASE']),
    of([looped], (a) => ['WHILE Tick() MOD 4 <> 0 AND n < 90', a, 'ENDWHILE']),
    of([looped], (a) => ['REPEAT', a, 'UNTIL Tick() MOD 3 = 0 OR n > 90']),
    of([looped], (a) => [`FOR i${depth} = 1 TO 2`, a, `NEXT i${depth}`]),
  );
  return fc.array(statement, { maxLength: 3 });
}

export const nestings = block(3, false).map((body) =>
  lines(
    ...['FUNCTION Tick()', ['SET n = n + 1', 'RETURN n'], 'ENDFUNCTION'],
    ...['PROCEDURE Work()', body, 'ENDPROCEDURE'],
    ...['SET n = 0', 'CALL Work()', 'OUTPUT n'],
  ),
);
