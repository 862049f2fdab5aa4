import type { PreparedExercise } from '@/machines/exercises/prepare';
import { UNSET } from '@/machines/trace/view';
import { viewOf } from '@/app/_workbench/exercises/kindViews';
import { callsUnderWay, startingValues } from './startingValues';
import type { Excerpt } from './excerpt';
import styles from './Sheet.module.css';

function Sequence({ name, items }: { name: string; items: string[] }) {
  if (items.length === 0) return null;
  return (
    <div>
      <h4>{name}</h4>
      <ol className={styles.sequence}>
        {items.map((item, at) => (
          <li key={at}>{item.trim() === '' ? <i>{item ? 'a space' : 'nothing'}</i> : item}</li>
        ))}
      </ol>
    </div>
  );
}

function Cells({ cells }: { cells: [string, string][] }) {
  return (
    <ol className={styles.cells}>
      {cells.map(([index, value]) => (
        <li key={index}>
          <small>{index}</small> <span>{value === UNSET.text ? '\u00a0' : value}</span>
        </li>
      ))}
    </ol>
  );
}

/** Everything that the stretch starts with or takes from outside. */
export function Given({ prepared, excerpt }: { prepared: PreparedExercise; excerpt: Excerpt }) {
  const { inputs, draws, loaded } = prepared.supplied;
  const calls = callsUnderWay(prepared, excerpt);
  // A table's own first row has the values of its columns.
  const columns = 'table' in prepared ? prepared.table.columns : [];
  const values = startingValues(prepared, excerpt).filter(
    ([name, , cells]) => !(cells ?? [['']]).every(([index]) => columns.includes(name + index)),
  );
  const Extra = viewOf(prepared.kind).sheet?.Given;
  return (
    <div className={styles.given}>
      <Sequence name="Inputs, in order" items={inputs} />
      <Sequence name="Random draws, in order" items={draws} />
      {loaded.map((sentence, at) => (
        <p key={at}>{sentence}</p>
      ))}
      {values.length > 0 && (
        <div>
          <h4>Values at the start</h4>
          <dl>
            {values.map(([name, value, cells], at) => (
              <div key={at}>
                <dt>{name}: </dt>
                <dd>{cells ? <Cells cells={cells} /> : value}</dd>
              </div>
            ))}
          </dl>
        </div>
      )}
      {calls.length > 0 && <p>{calls.join(' ')}</p>}
      {Extra && <Extra prepared={prepared} />}
    </div>
  );
}
