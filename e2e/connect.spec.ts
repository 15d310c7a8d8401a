import { execSync } from 'node:child_process';
import { dashboardOf } from './support/dashboard';
import { expect, expectAccessible, test } from './support/test';

for (const [role, answer] of [
  ['writer', 'episodes'],
  ['reader', 'results'],
] as const) {
  test(`a ${role}'s key is shown once, and works until it is revoked`, async ({
    page,
    api,
    agent,
  }) => {
    const { button, open } = dashboardOf(page);
    const listed = page
      .getByRole('list', { name: 'Keys' })
      .getByRole('listitem')
      .filter({ hasText: agent });
    await api.post(`/agents/${agent}/memories`, { user: 'ola', content: 'Ola cycles to work' });
    await page.goto(`/memories?agent=${agent}`);
    await open('Connect');
    await page.getByLabel('Name').fill('Kiosk');
    await page.getByLabel('Role').selectOption(role);
    await page.getByLabel('User', { exact: true }).fill('ola');
    await expectAccessible(page);
    await button('Create key').click();

    const command = await page.locator('pre', { hasText: 'curl' }).innerText();
    const run = () => JSON.parse(execSync(command, { encoding: 'utf8', stdio: 'pipe' }));
    expect(run()).toHaveProperty(answer);
    await expect(listed).toContainText(`${role} · agent ${agent} · user ola`);
    await expectAccessible(page);
    await button('Done').click();
    await expect(page.getByRole('main')).not.toContainText('dm_');

    await listed.getByRole('button', { name: 'Revoke Kiosk' }).click();
    await button('Revoke').click();
    await expect(page.getByText('Kiosk')).toHaveCount(0);
    await expect.poll(run).toHaveProperty('error');
  });
}
