import { Fragment, useLayoutEffect, type ReactNode } from 'react';
import { Group, Panel, Separator, useGroupRef } from 'react-resizable-panels';
import { readPreferences, setPreferences } from '@/app/_shared/storage/preferences';
import styles from './Split.module.css';

/** How the room is shared out at first: the columns of each layout, then the rows of a column. */
const SHARES = {
  usual: [28, 37, 35],
  largeBoard: [38, 32, 30],
  chart: [27, 46, 27],
  roomy: [27, 34, 39],
  wide: [24, 26, 50],
  table: [23, 35, 42],
  projector: [27, 42, 31],
  // Large type needs a wider column, to keep a question in sight beside its answer.
  projectedQuestion: [22, 41, 37],
  console: [28, 34, 38],
  consoleRoomy: [40, 32, 28],
  consoleWide: [52, 26, 22],
  bare: [45, 55],
  bareTable: [40, 60],
  pictures: [55, 45],
  picturesUnderTask: [68, 32],
  printed: [52, 48],
  printedRoomy: [28, 72],
  alone: [100],
};

export type Layout = keyof typeof SHARES;

interface Props {
  layout: Layout;
  orientation: 'horizontal' | 'vertical';
  /** By name, which a splitter's label gives. */
  parts: Record<string, ReactNode>;
}

/** Panels with bars between them. On a small screen its boxes vanish, and the page's grid rules. */
export function Split({ layout, orientation, parts }: Props) {
  const group = useGroupRef();
  const names = Object.keys(parts);
  const ids = names.map((name) => name.replaceAll(' ', '-'));
  const kept = readPreferences().panelSizes?.[layout];
  const shares = kept?.length === names.length ? kept : SHARES[layout];
  const sizes = Object.fromEntries(ids.map((id, at) => [id, shares[at] ?? 0]));
  useLayoutEffect(() => {
    const isReady = String(Object.keys(group.current?.getLayout() ?? {})) === String(ids);
    if (isReady) group.current?.setLayout(sizes);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- Only another layout resizes the panels.
  }, [layout]);

  return (
    <Group
      groupRef={group}
      orientation={orientation}
      defaultLayout={sizes}
      className={styles.split}
      onLayoutChanged={(dragged, { isUserInteraction }) => {
        if (!isUserInteraction) return;
        const panelSizes = {
          ...readPreferences().panelSizes,
          [layout]: ids.map((id) => dragged[id] ?? 0),
        };
        setPreferences({ panelSizes });
      }}
    >
      {names.map((name, at) => (
        <Fragment key={name}>
          {at > 0 && (
            <Separator
              aria-label={`Size of ${names[at - 1]}`}
              className={styles.splitter}
              // The focus does not stay, so that the arrow keys still step.
              onPointerUp={({ currentTarget }) => currentTarget.blur()}
            />
          )}
          <Panel id={ids[at]} minSize="15%" defaultSize={`${shares[at]}%`} className={styles.part}>
            {parts[name]}
          </Panel>
        </Fragment>
      ))}
    </Group>
  );
}
