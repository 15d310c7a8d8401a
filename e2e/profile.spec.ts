import { dashboardOf } from './support/dashboard';
import { expect, expectAccessible, test } from './support/test';

test('what is believed about a user is seen and corrected, and learning is switched off', async ({
  page,
  api,
  agent,
}) => {
  const { inspector, button } = dashboardOf(page);
  const say = (content: string, at?: string) =>
    api.post(`/agents/${agent}/messages`, {
      user: 'ada',
      wait: true,
      messages: [{ role: 'user', content, at }],
    });
  const places = page.getByRole('region', { name: 'Places and work' });
  const health = page.getByRole('region', { name: 'Health and diet' });
  await say('I live in York.', '2026-03-01T12:00:00Z');
  await say('I moved to Leeds.', '2026-05-01T12:00:00Z');
  await page.goto(`/profile?agent=${agent}`);
  await expect(places).toContainText(/lives in Leeds.*Was York · 1 Mar 2026 to 1 May 2026/);
  await say('I am allergic to peanuts.');
  await expect(health).toContainText('peanuts');
  await expectAccessible(page);

  await places.getByRole('button', { name: /^Edit/ }).click();
  await page.getByLabel('Corrected wording').fill('Ada lives in Porto.');
  await page.keyboard.press('Enter');
  await expect(places.getByRole('link', { name: 'Ada lives in Porto.' })).toBeFocused();
  await button('Undo').click();
  await expect(places).toContainText('lives in Leeds');
  await expect(button('Undo')).toBeHidden();

  await health.getByRole('button', { name: /^Delete/ }).click();
  await expect(health).toBeHidden();
  await button('Undo').click();
  await health.getByRole('link').click();
  await expect(inspector).toContainText('peanuts');

  await page.getByRole('switch', { name: 'Learn from ada' }).click();
  await expect(page.getByText('Off. Their messages are kept')).toBeVisible();
  expect((await say('I work at Acme.')).facts).toEqual([]);

  await page.getByRole('tab', { name: 'Tiers' }).click();
  await expect(page.getByRole('region', { name: 'Working memory' })).toContainText(
    /of 4 KB.*peanuts/,
  );
  await expect(page.getByRole('region', { name: 'Archival' })).toContainText('I work at Acme.');
  await expectAccessible(page);
});

test('identity and settings are checked, saved together, undone and reset', async ({
  page,
  api,
  agent,
}) => {
  const { button } = dashboardOf(page);
  const saved = () => api.get(`/agents/${agent}`);
  await page.goto(`/profile?agent=${agent}&view=identity`);
  await page.getByLabel('Role').fill('Buyer');
  await button('Add a perspective').click();
  await expect(button('Save changes')).toBeDisabled();
  await page.getByLabel('Name of perspective 6').fill('Cost');
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'Settings' }).click();
  await page.getByLabel('Working memory budget', { exact: true }).fill('8');
  await page.getByLabel('Percent kept in step 1').fill('20');
  await expect(page.getByText('It must be at least 50.')).toBeVisible();
  await expectAccessible(page);
  await button('Reset “Strength kept each active day”').click();
  await api.put(`/agents/${agent}`, { settings: { capacity: 900 } });
  await button('Save changes').click();
  await expect(button('Undo')).toBeVisible();
  expect(await saved()).toMatchObject({
    role: 'Buyer',
    perspectives: expect.arrayContaining([{ name: 'Cost', description: '' }]),
    settings: { workingBytes: 8_192, capacity: 900 },
  });

  await button('Undo').click();
  await expect(page.getByLabel('Working memory budget', { exact: true })).toHaveValue('4');
  expect(await saved()).toMatchObject({ role: '', settings: { capacity: 900 } });
});
