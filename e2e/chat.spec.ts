import type { Page } from '@playwright/test';
import { dashboardOf } from './support/dashboard';
import { expect, expectAccessible, test } from './support/test';

function chatOf(page: Page) {
  const log = page.getByRole('log', { name: 'Conversation' });
  return {
    log,
    notes: (name: string) => log.getByRole('list', { name }).last(),
    async say(message: string) {
      await page.getByRole('textbox', { name: 'Message' }).fill(message);
      await page.keyboard.press('Enter');
      await expect(log.getByText(message).last()).toBeVisible();
      await expect(log).toHaveAttribute('aria-busy', 'false');
    },
    async begin() {
      await page.getByRole('button', { name: 'New conversation' }).click();
      await expect(log).toBeHidden();
    },
  };
}

test('learns, cites, changes and forgets, with no model', async ({ page, agent }) => {
  const { log, notes, say, begin } = chatOf(page);
  const { inspector } = dashboardOf(page);
  await page.goto(`/chat?agent=${agent}`);
  await expect(page.getByText('No model connected')).toBeVisible();
  await say('I live in Berlin');
  await say('im allergic to peanuts');
  await say('My dog is called Rex.');
  await expect(notes('Learned')).toContainText('Rex');

  await begin();
  await say('Where do I live, and what am I allergic to?');
  await expect(log).toContainText('You live in Berlin.');
  await expect(log).toContainText('You are allergic to peanuts.');
  await log.getByRole('link', { name: /^Citation 1/ }).click();
  await expect(inspector).toContainText('used 1');
  await page.keyboard.press('Escape');

  await say('I moved to Hamburg.');
  await expect(notes('Changed')).toContainText('Hamburg');
  await say('Forget my allergy');
  await expect(notes('Forgotten')).toContainText('peanuts');
  await expect(notes('Along with')).toContainText('im allergic to peanuts');
  await expectAccessible(page);

  await begin();
  await say('Where do I live? Do I have allergies?');
  await say('What do you know about me?');
  await expect(log).toContainText('You live in Hamburg.');
  await expect(log).toContainText('Rex');
  await expect(log).not.toContainText(/Berlin|peanut/);

  const latest = page.url();
  await page.getByRole('button', { name: /^Where do I live, and/ }).click();
  await expect(page).not.toHaveURL(latest);
  await page.reload();
  await notes('Forgotten').getByRole('button', { name: /^Undo/ }).click();
  await expect(notes('Forgotten')).toContainText('undone');
  await page.getByRole('switch', { name: 'Compare with no memory' }).check();
  await say('Any allergies?');
  await expect(log.getByRole('group', { name: 'With memory' })).toContainText('peanuts');
  await expect(log.getByRole('group', { name: 'Without memory' })).toContainText('I don’t know');
});

test('what a user typed stays text when it is quoted back', async ({ page, agent }) => {
  const { log, say } = chatOf(page);
  const typed = 'audit notes: <img src=x onerror=alert(1)> ![a](/x.png) [b](javascript:alert(1))';
  await page.goto(`/chat?agent=${agent}`);
  await say(typed);
  await say('What were the audit notes?');
  await expect(log.locator('blockquote')).toContainText(typed);
  await expect(log.locator('img, a[href^=javascript]')).toHaveCount(0);
});
