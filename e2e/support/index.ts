export { expectAccessible, expectNoSidewaysScroll } from './accessibility';
export { builtRoutes, hydrated, visit } from './site';
export { expect, test } from './test';
