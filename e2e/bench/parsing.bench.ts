import { compile } from '../../machines/compile/compile';
import { percentile, type Benchmark } from './benchmark';

const ROUNDS = 5;

const program = (lines: number) =>
  Array.from(
    { length: lines / 4 },
    (_, at) => `INPUT x${at}\nIF x${at} is less than 5\n  OUTPUT "Low", x${at}\nEND IF`,
  ).join('\n');

function medianTime(source: string) {
  const times = Array.from({ length: ROUNDS }, () => {
    const began = performance.now();
    compile(source);
    return performance.now() - began;
  });
  return percentile(times, 0.5);
}

const parsing: Benchmark = () => {
  const [long, short, small, refused] = [5000, 500, 60, 5004].map((it) => medianTime(program(it)));
  const method = `Parsing and checking a program of inputs and IFs; median of ${ROUNDS}`;
  return [
    { what: 'Reading a 60-line program', figure: `${small.toFixed(1)} ms`, method },
    {
      what: 'Reading 5,000 lines, against 500',
      figure: `${(long / short).toFixed(1)}× (${long.toFixed(0)} ms)`,
      aim: 'at most 15×',
      met: long / short <= 15,
      method,
    },
    { what: 'Refusing a program over the limit', figure: `${refused.toFixed(1)} ms`, method },
  ];
};

export default parsing;
