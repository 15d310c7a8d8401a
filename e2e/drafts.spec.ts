import { dashboardOf } from './support/dashboard';
import { expect, test } from './support/test';

test('an unsaved edit outlasts another memory, Esc and another page', async ({
  page,
  api,
  agent,
  expectedErrors,
}) => {
  const { inspector, rows, button, field, open } = dashboardOf(page);
  const add = (content: string) => api.post(`/agents/${agent}/memories`, { content });
  const gate = await add('The gate code is 1234');
  await add('The van is in bay 2');
  await page.goto(`/memories?agent=${agent}&memory=${gate.id}`);
  await button('Edit').click();
  await field('Text').fill('The gate code is 5678');

  await rows.filter({ hasText: 'van' }).click();
  await expect(page.getByText('kept as a draft')).toBeVisible();
  await rows.filter({ hasText: 'gate' }).click();
  await expect(field('Text')).toHaveValue('The gate code is 5678');
  await expect(page.getByText('kept as a draft')).toBeHidden();

  await button('Save').press('Escape');
  await expect(inspector).toBeHidden();
  await open('Recall');
  await expect(page).toHaveURL(/recall/);
  await api.patch(`/memories/${gate.id}`, { tags: ['yard'] });
  await button('Resume').click();
  await expect(field('Text')).toHaveValue('The gate code is 5678');

  expectedErrors.push(/409/);
  await button('Save').click();
  await button('Save mine anyway').click();
  await expect(inspector.getByRole('heading', { name: '5678' })).toBeVisible();
  await button('Edit').click();
  await expect(inspector).not.toContainText('unsaved draft');
});

test('a new memory is kept until Cancel, and leaving the tab asks first', async ({
  page,
  api,
  agent,
}) => {
  const { button, field } = dashboardOf(page);
  await api.post(`/agents/${agent}/memories`, { content: 'The van is in bay 2' });
  await page.goto(`/memories?agent=${agent}&memory=new`);
  await field('Text').fill('Bleed the radiator');
  await button('Procedure').click();
  await field('Steps').fill('Open the valve');
  await button('Close').click();
  await button('Resume').click();
  await expect(field('Text')).toHaveValue('Bleed the radiator');
  await expect(field('Steps')).toHaveValue('Open the valve');

  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  const dialog = await asked;
  expect(dialog.type()).toBe('beforeunload');
  await dialog.dismiss();

  await button('Cancel').click();
  await expect(field('Text')).toBeHidden();
  await button('Add memory').click();
  await expect(field('Text')).toHaveValue('');
});
