import { dashboardOf } from './support/dashboard';
import { storePair } from './support/reviews';
import { expect, expectAccessible, test } from './support/test';

test('pairs are decided by key and in bulk, and each decision can be undone', async ({
  page,
  api,
  agent,
  installation: { product },
}) => {
  const { inspector, button } = dashboardOf(page);
  const pairs = page.getByRole('list', { name: 'Open pairs' }).getByRole('listitem');
  const statusesOf = (ids: string[]) =>
    Promise.all(ids.map(async (id) => (await api.get(`/memories/${id}`)).status));
  const hall = await storePair(product, agent, 'conflict', [
    'Choir night: hall A',
    'Choir night: hall B',
  ]);
  const van = await storePair(product, agent, 'conflict', [
    'Van colour: blue',
    'Van colour: white',
  ]);
  const bins = await storePair(product, agent, 'duplicate', ['Bins: Monday', 'Bin day: Monday']);
  await page.goto(`/review?agent=${agent}`);
  await expect(pairs).toHaveCount(3);
  await expect(page.getByRole('navigation').getByRole('link', { name: 'Review 3' })).toBeVisible();
  await expect(pairs.first().locator('mark')).toHaveText(['A', 'B']);
  await expect(pairs.first().getByRole('group', { name: 'The older' })).toContainText(
    /1 Mar 2026.*Heard: Choir night: hall A/,
  );
  await expectAccessible(page);

  await test.step('the keys decide the current pair, and the next takes its place', async () => {
    await page.keyboard.press('j');
    await expect(pairs.nth(1)).toBeFocused();
    await page.keyboard.press('2');
    await expect(page.getByText('Kept the newer')).toBeVisible();
    expect(await statusesOf(van)).toEqual(['superseded', 'active']);
    await expect(pairs.filter({ hasText: 'Bin day' })).toBeFocused();
    await page.keyboard.press('u');
    await expect(pairs).toHaveCount(3);
    expect(await statusesOf(van)).toEqual(['active', 'active']);
  });

  await test.step('a side opens in the inspector, where the keys decide nothing', async () => {
    await pairs.first().getByRole('link', { name: 'Choir night: hall B', exact: true }).click();
    await expect(inspector).toContainText('hall B');
    await page.keyboard.press('1');
    await page.keyboard.press('Escape');
    await expect(inspector).toBeHidden();
  });

  await test.step('a merge takes the wording that is typed', async () => {
    await page.keyboard.press('m');
    await page.getByLabel('Merged wording').fill('Choir night: hall A in winter, B in summer');
    await page.keyboard.press('Enter');
    await expect(pairs).toHaveCount(2);
    expect((await api.get(`/memories/${hall[1]}`)).content).toContain('B in summer');
  });

  await test.step('the rest is decided at once, and one is taken back later', async () => {
    await page.getByLabel('Select all shown').check();
    await button('Keep each older').click();
    await expect(page.getByText('Nothing needs review')).toBeVisible();
    expect(await statusesOf([...van, ...bins])).toEqual([
      'active',
      'trashed',
      'active',
      'superseded',
    ]);
    await button('Decided').click();
    const decided = page.getByRole('list', { name: 'Decided pairs' }).getByRole('listitem');
    await expect(decided).toHaveCount(3);
    await expectAccessible(page);
    await decided.filter({ hasText: 'Van colour' }).getByRole('button', { name: 'Undo' }).click();
    await expect(decided).toHaveCount(2);
    await expect(page).toHaveURL(/view=decided/);
    await page.goBack();
    await expect(pairs).toHaveText([/Van colour/]);
  });
});
