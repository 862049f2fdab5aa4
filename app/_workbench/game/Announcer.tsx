import { useState } from 'react';
import { summarise } from '@/machines/trace/summary';
import { momentOf, useBench, usePlayhead } from '../bench';
import { nextLineAt, plainLine } from '@/machines/trace/workedLine';
import { useWalkedLine } from '../move/told';

/** Tells a screen reader what happened, once the player has come to rest. */
export function Announcer() {
  const { shows } = useBench();
  const walked = useWalkedLine();
  const { trace, moment, stage } = usePlayhead((playhead) => ({
    trace: playhead.trace,
    moment: playhead.goal ? undefined : momentOf(playhead),
    stage: playhead.stage,
  }));
  const [said, setSaid] = useState({ trace, branch: trace.branch, position: 0, text: '' });
  const isSameRun = said.trace === trace && said.branch === trace.branch;
  if (moment && (!isSameRun || said.position !== moment.position)) {
    const { position } = moment;
    const isOneStep = isSameRun && Math.abs(position - said.position) === 1;
    const tells = shows('next') && shows('explanation') && shows('sentence');
    const text = tells ? summarise(trace, moment, isOneStep ? 'step' : 'move') : '';
    setSaid({ trace, branch: trace.branch, position, text });
  }
  const inside = moment && stage > 0 && nextLineAt(trace, moment, stage);
  return (
    <p role="status" aria-label="What happened" className="visually-hidden">
      {inside ? plainLine(inside) : (walked?.text ?? said.text)}
    </p>
  );
}
