import { lazy, Suspense, type ComponentProps } from 'react';

const Loaded = lazy(() => import('./AssignmentEditor'));

/** The assignment editor, which is fetched only when it is opened. */
export const LateAssignmentEditor = (props: ComponentProps<typeof Loaded>) => (
  <Suspense>
    <Loaded {...props} />
  </Suspense>
);
