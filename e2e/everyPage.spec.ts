import {
  builtRoutes,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  sampleRoutes,
  test,
  visit,
} from './support';

for (const route of sampleRoutes()) {
  test(`${route} is accessible and fits a phone`, async ({ page }) => {
    await visit(page, route);
    await page.waitForLoadState('networkidle');
    await expect(page).toHaveTitle(/Playtrace/);
    await expectAccessible(page);
    await page.setViewportSize({ width: 390, height: 844 });
    await expectNoSidewaysScroll(page);
  });
}

test('every page opens', { tag: '@main' }, async ({ page }) => {
  test.slow();
  expect(builtRoutes()).toContain('/');
  for (const route of builtRoutes()) {
    await visit(page, route);
    await expect(page.getByRole('main'), route).toBeVisible();
  }
});
