import { BEEKEEPING } from '../test/support/beekeeping';
import { dashboardOf } from './support/dashboard';
import { expect, expectAccessible, test } from './support/test';

const ROUND = { timeout: 90_000 };
const SHEET =
  'Question;Answer\nHow is varroa treated?;With thymol\nWho raids colonies?;Wasps, since 1900';

test('a curator adds a course, reads what was missed, studies again and removes it', async ({
  page,
  api,
  agent,
  expectedErrors,
}) => {
  test.slow();
  const { button, inspector } = dashboardOf(page);
  const course = page.getByRole('article', { name: 'Course' });
  const upload = (text: string) =>
    page
      .getByLabel('Textbook', { exact: true })
      .setInputFiles({ name: 'bees.md', mimeType: 'text/markdown', buffer: Buffer.from(text) });
  await page.goto(`/courses?agent=${agent}`);
  await button('Add a course').click();

  expectedErrors.push(/400/);
  await upload('');
  await button('Start studying').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('is empty');
  await expectAccessible(page);
  await upload(BEEKEEPING);
  await button('Paste a sheet').click();
  await page.getByLabel('Questions', { exact: true }).fill(SHEET);
  await button('Start studying').click();

  await expect(course.getByRole('status').first()).toContainText('Next round', ROUND);
  await expect(button(/^Round 1/)).toContainText('50%');
  await expect(course.getByRole('row', { name: /Pests/ })).toContainText('1/2');
  await expect(course).toContainText('Local reasoning answered');
  await expectAccessible(page);
  await course.getByRole('link', { name: 'Pests › Wasps' }).click();
  await expect(inspector).toContainText('Wasps raid weak colonies');
  await page.keyboard.press('Escape');

  await button('Pause').click();
  await button('Resume').click();
  await button('Study now').click();
  await expect(button(/^Round 2/)).toContainText('50%', ROUND);

  await button('Remove the course').click();
  await page.getByLabel('Move its 4 passages to the trash').check();
  await button('Remove').click();
  await expect(page.getByText('It has not studied anything yet')).toBeVisible();
  expect((await api.get(`/agents/${agent}/memories?kind=note`)).total).toBe(0);
});
