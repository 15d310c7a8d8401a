import { BRIEF, hire } from '../test/support/orchestrator';
import { expect, expectAccessible, test } from './support/test';

test('a run made on the page is carried out, and its citations open the inspector', async ({
  page,
  api,
  agent,
}) => {
  test.slow();
  const [buyer] = await hire(api, agent);
  await page.goto(`/runs?agent=${agent}`);
  await page.getByRole('button', { name: 'New run' }).click();
  const form = page.getByRole('dialog', { name: 'New run' });
  await expect(form).toContainText('No model is connected');
  await form.getByLabel('Goal').fill('Open a second bakery');
  const upload = (name: string, text: string) =>
    form
      .locator('input[type=file]')
      .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  await upload('brief.pdf', '%PDF-1.7');
  await expect(form).toContainText('brief.pdf is not plain text');
  await upload('brief.md', BRIEF);
  await expect(form.getByLabel('Input')).toHaveValue(BRIEF);
  for (const box of await form.getByRole('checkbox').all()) {
    await box.setChecked((await box.inputValue()).startsWith(`${agent}-`));
  }
  await expectAccessible(page);
  await form.getByRole('button', { name: 'Start the run' }).click();

  await expect(page.getByText('Without a model: each agent writes')).toBeVisible();
  await page.getByRole('button', { name: 'Read the result' }).click({ timeout: 90_000 });
  await expect(page.getByRole('region', { name: 'Log', exact: true })).toContainText('Finished');
  await page.getByRole('button', { name: 'Why?' }).first().click();
  await expect(page.getByText(/^Fit \d.*Chosen over/)).toBeVisible();
  const citation = page.getByRole('link', { name: /^Citation \d: The Holm mill sells/ });
  await expect(citation).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'mural.md' }).click();
  await expect(page.getByRole('tabpanel')).toContainText('decorate the ceiling with seagulls');
  await page.goBack();
  await citation.click();
  await expect(page).toHaveURL(/memory=/);
  const id = new URL(page.url()).searchParams.get('memory');
  expect((await api.get(`/memories/${id}`)).agent).toBe(buyer);
  await expect(page.getByRole('complementary')).toContainText('62 cents a kilo');
});
