import { dashboardOf } from './support/dashboard';
import { expect, expectAccessible, test } from './support/test';

test('draws what a sleep learned, and explores it', async ({ page, api, agent }) => {
  const { inspector, map, button, choose, drawing } = dashboardOf(page);
  await api.storeChat(agent);
  await page.goto(`/map?agent=${agent}`);
  await page.getByRole('main').getByRole('button', { name: 'Sleep now' }).click();
  await expect(page.getByText('Slept just now')).toBeVisible({ timeout: 60_000 });

  const { nodes } = await api.get(`/agents/${agent}/graph`);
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
    const colors = (drawn: typeof first) => drawn.nodes.map(({ color }) => color);
    await expect.poll(async () => colors(await drawing())).not.toEqual(colors(first));
    expect((await drawing()).nodes).toMatchObject(
      first.nodes.map(({ position }) => ({ position })),
    );
  });

  await test.step('a selection dims the rest and leaves the camera still', async () => {
    await map.click({ position: first.nodes.find(({ id }) => id === source)!.position });
    await expect(inspector.getByRole('heading', { name: nodes[0].label })).toBeVisible();
    await expect(inspector.getByRole('region', { name: 'Relations' })).toContainText('contradicts');
    await expect(inspector).toContainText('Local reasoning');
    const { camera, nodes: drawn } = await drawing();
    const lit = drawn.filter(({ dimmed }) => !dimmed).map(({ id }) => id);
    expect(camera).toEqual(first.camera);
    expect(lit).toEqual(expect.arrayContaining([source, target]));
    expect(lit.length).toBeLessThan(drawn.length);
  });

  await test.step('it zooms, fits, and filters relations', async () => {
    await button('Zoom in').click();
    expect((await drawing()).camera.zoom).toBeGreaterThan(first.camera.zoom);
    await button('Fit').click();
    expect((await drawing()).camera.zoom).toBeCloseTo(first.camera.zoom, 1);
    await choose('Relations', 'contradicts');
    await expect.poll(async () => [...new Set((await drawing()).edges)]).toEqual(['contradicts']);
  });

  await test.step('it shows one concept among its sources, and says what is hidden', async () => {
    await inspector.getByRole('link', { name: 'Show on map' }).click();
    await expect(page.getByText(/linked memories/)).toBeVisible();
    expect((await drawing()).edges).toContain('learned_from');
    await page.goto(`/map?agent=${agent}&limit=3`);
    await expect(page.getByText(`${nodes.length - 3} weaker hidden`)).toBeVisible();
    await button('Show more').click();
    await expect(page.getByText('weaker hidden')).toBeHidden();
  });
});
