import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import type { Api } from './support/api';
import { dashboardOf } from './support/dashboard';
import { expect, expectAccessible, test } from './support/test';

type Drawn = Awaited<ReturnType<ReturnType<typeof dashboardOf>['drawing']>>;

const placesOf = ({ nodes }: Drawn) => nodes.map(({ id, position }) => ({ id, position }));

test('draws what a sleep learned, and explores it', async ({ page, api, agent }) => {
  const { inspector, map, button, choose, drawing } = dashboardOf(page);
  await api.storeChat(agent);
  await page.goto(`/map?agent=${agent}`);
  await page.getByRole('main').getByRole('button', { name: 'Sleep now' }).click();
  await expect(page.getByText(/ in \d+ topics/)).toBeVisible({ timeout: 60_000 });
  await expect(page.getByText('Slept just now')).toBeVisible({ timeout: 60_000 });

  const { nodes } = await api.get(`/agents/${agent}/graph?kind=concept`);
  const [source, target] = [nodes[0].id, nodes.at(-1).id];
  await api.post(`/agents/${agent}/relations`, { source, target, type: 'contradicts' });
  await expect.poll(async () => (await drawing()).edges).toContain('contradicts');
  await expectAccessible(page);
  const first = await drawing();

  await test.step('no two labels overlap', () => {
    const bounds = first.nodes.map((node) => node.bounds);
    const overlapping = bounds.filter((a) =>
      bounds.some((b) => a !== b && a.x1 < b.x2 && b.x1 < a.x2 && a.y1 < b.y2 && b.y1 < a.y2),
    );
    expect(bounds.length).toBeGreaterThan(5);
    expect(overlapping).toEqual([]);
  });

  await test.step('a perspective recolours the nodes where they stand', async () => {
    await page
      .getByRole('group', { name: 'Perspective' })
      .getByRole('button', { name: 'Work' })
      .click();
    const colors = (drawn: Drawn) => drawn.nodes.map(({ color }) => color);
    await expect.poll(async () => colors(await drawing())).not.toEqual(colors(first));
    expect(placesOf(await drawing())).toEqual(placesOf(first));
  });

  await test.step('a selection is shared, dims the rest and leaves the camera still', async () => {
    await map.click({ position: first.nodes.find(({ id }) => id === source)!.position });
    await expect(inspector.getByRole('heading', { name: nodes[0].label })).toBeVisible();
    await expect(page.getByRole('rowheader').getByRole('button', { pressed: true })).toHaveText(
      nodes[0].label,
    );
    const { camera, nodes: drawn } = await drawing();
    const lit = drawn.filter(({ dimmed }) => !dimmed).map(({ id }) => id);
    expect(camera).toEqual(first.camera);
    expect(lit).toEqual(expect.arrayContaining([source, target]));
    expect(lit.length).toBeLessThan(drawn.length);
  });

  await test.step('it zooms, fits, and filters by relation', async () => {
    await button('Zoom in').click();
    expect((await drawing()).camera.zoom).toBeGreaterThan(first.camera.zoom);
    await map.press('0');
    expect((await drawing()).camera.zoom).toBeCloseTo(first.camera.zoom, 1);
    await choose('Relations', 'contradicts');
    await expect.poll(async () => [...new Set((await drawing()).edges)]).toEqual(['contradicts']);
  });

  await test.step('it expands a concept to its sources, and filters by kind', async () => {
    await button('Expand').click();
    await expect(page.getByText(/linked memories/)).toBeVisible();
    await expect.poll(async () => (await drawing()).edges).toContain('learned_from');
    await choose('Kind', 'Episodes');
    await expect.poll(async () => (await drawing()).edges).not.toContain('contradicts');
  });

  await test.step('it says what is hidden, and a query brings in what it finds', async () => {
    await page.goto(`/map?agent=${agent}&limit=1`);
    await expect(page.getByText(/\d+ weaker hidden/)).toBeVisible();
    await page.keyboard.press('/');
    await page.keyboard.type(nodes.at(-1).label);
    const activation = page.getByRole('complementary', { name: 'Activation' });
    await expect(activation.getByRole('listitem').first()).toContainText(nodes.at(-1).label);
    await expect
      .poll(async () => (await drawing()).nodes.find(({ id }) => id === target)?.glowing)
      .toBe(true);
    await expectAccessible(page);
    await button('Show more').click();
    await expect(page.getByText('weaker hidden')).toBeHidden();
    expect((await api.get(`/agents/${agent}/recalls`)).total).toBe(0);
  });
});

/** Four concepts in two topics, said a month apart. */
async function openFarm(page: Page, api: Api, agent: string) {
  const ids: Record<string, string> = {};
  const topics = { Barley: 'Crops', Oats: 'Crops', Tractor: 'Machines', Baler: 'Machines' };
  for (const [month, [label, name]] of Object.entries(topics).entries()) {
    const fields = { kind: 'concept', label, content: label, at: `2024-0${month + 1}-15` };
    ids[label] = (await api.post(`/agents/${agent}/memories`, fields)).id;
    await api.put(`/memories/${ids[label]}/topic`, { name });
  }
  await page.goto(`/map?agent=${agent}`);
  await expect(page.getByText('4 concepts in 2 topics')).toBeVisible();
  return ids;
}

test('replays how it grew, opens a topic, and exports a picture', async ({ page, api, agent }) => {
  const { map, button, drawing } = dashboardOf(page);
  const ids = await openFarm(page, api, agent);
  const born = async () => (await drawing()).nodes.filter((n) => !n.unborn).map(({ id }) => id);
  await expect(button('Replay')).toBeEnabled();
  const today = await drawing();

  await page.getByRole('slider', { name: 'Time' }).press('Home');
  await expect.poll(born).toEqual([ids.Barley]);
  expect(placesOf(await drawing())).toEqual(placesOf(today));
  await expect(page).toHaveURL(/asOf=2024-01-15/);
  await page.reload();
  await expect(page.getByText('1 concept in 1 topic · as of')).toBeVisible();
  await button('Replay').click();
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', 'Today');
  expect(await born()).toHaveLength(4);

  const download = page.waitForEvent('download');
  await button('Export PNG').click();
  const png = await readFile(await (await download).path());
  expect(png.subarray(1, 4).toString()).toBe('PNG');
  expect(png.readUInt32BE(16)).toBeGreaterThan(400);

  await map.dblclick({ position: today.titles.Machines });
  await expect(page.getByText('2 concepts in “Machines”')).toBeVisible();
  await expect(page).toHaveURL(/topic=/);
  await page.goBack();
  await expect(page.getByText('4 concepts in 2 topics')).toBeVisible();
});

test('relates, merges and files concepts, each with an undo', async ({ page, api, agent }) => {
  const { inspector, map, button, choose, drawing } = dashboardOf(page);
  const ids = await openFarm(page, api, agent);
  const heatmap = page.getByRole('complementary', { name: 'Strength by perspective' });
  const pick = (name: string | RegExp) => page.getByRole('option', { name }).click();
  const undo = (what: string) =>
    page.getByRole('listitem').filter({ hasText: what }).getByRole('button').click();
  const expectEdges = (types: string[]) =>
    expect.poll(async () => (await drawing()).edges).toEqual(types);
  const expectSummary = (text: string) => expect(page.getByText(text)).toBeVisible();

  await test.step('add, retype and remove a relation, by keyboard', async () => {
    await page.keyboard.press('j');
    await expect(inspector.getByRole('heading', { name: 'Barley' })).toBeVisible();
    await button('Relate').press('Enter');
    await page.getByPlaceholder('Relate to').fill('trac');
    await expectAccessible(page);
    await page.keyboard.press('Enter');
    await expectEdges(['correlates']);
    await button('Relate').press('Enter');
    await button('correlates Tractor').press('Enter');
    await choose('Type of relation', 'causes');
    await expectEdges(['causes']);
    await expectAccessible(page);
    await button('Remove relation').click();
    await expectEdges([]);
    await undo('Relation removed');
    await expectEdges(['causes']);
  });

  await test.step('merge two concepts', async () => {
    await heatmap.getByRole('button', { name: 'Barley' }).click();
    await button('Merge').click();
    await pick(/Oats/);
    await expectSummary('3 concepts in 2 topics');
    await expect(inspector.getByRole('heading', { name: 'Oats' })).toBeVisible();
    await undo('Merged into “Oats”');
    await expectSummary('4 concepts in 2 topics');
  });

  await test.step('move a concept to a new topic, and drag it back', async () => {
    await button('Move').click();
    await page.getByPlaceholder('Move to a topic').fill('Fodder');
    await pick('New topic “Fodder”');
    await expectSummary('4 concepts in 3 topics');
    const { nodes } = await drawing();
    const [sourcePosition, targetPosition] = [ids.Oats, ids.Barley].map(
      (id) => nodes.find((node) => node.id === id)!.position,
    );
    await map.dragTo(map, { sourcePosition, targetPosition, steps: 5 });
    await expectSummary('4 concepts in 2 topics');
  });

  await test.step('rename and merge topics', async () => {
    await map.click({ position: (await drawing()).titles.Crops });
    await page.getByLabel('Name of topic').fill('Grain');
    await page.keyboard.press('Enter');
    await expect(heatmap.getByRole('button', { name: 'Grain' })).toBeVisible();
    await button('Merge').click();
    await pick(/Machines/);
    await expectSummary('4 concepts in 1 topic');
    await undo('Merged into “Machines”');
    await expectSummary('4 concepts in 2 topics');
  });
});

test('shows facts before a sleep, and works on a phone', async ({ page, api, agent }) => {
  const { inspector, button, choose, drawing } = dashboardOf(page);
  await page.setViewportSize({ width: 390, height: 800 });
  await api.post(`/agents/${agent}/memories`, { content: 'The silo is full.' });
  await page.goto(`/map?agent=${agent}`);
  await expect(page.getByText('No concepts yet.')).toBeVisible();
  expect((await drawing()).nodes).toHaveLength(1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  await choose('Kind', 'Schemas');
  await button('Clear filters').click();
  await button('The silo is full.').click();
  await expect(inspector).toContainText('The silo is full.');
  await expect(button('Relate')).toBeInViewport();
});

test('says why it could not be drawn, with a way out', async ({ page, agent, expectedErrors }) => {
  const { button } = dashboardOf(page);
  expectedErrors.push(/404/);
  await page.goto(`/map?agent=${agent}&around=01900000-0000-7000-8000-000000000000`);
  await expect(page.getByText('There is no memory')).toBeVisible();
  await button('Whole map').click();
  await expect(page.getByText('has not slept on this yet')).toBeVisible();
});
