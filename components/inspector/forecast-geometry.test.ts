import { expect, it } from 'vitest';
import { forecastOf } from './forecast-geometry';

it('counts the active days until a memory reaches the floor', () => {
  expect(forecastOf(1, 0.95, 0.1)).toMatchObject({ daysLeft: 45, days: 45, floorY: 0.9 });
  expect(forecastOf(0.05, 0.95, 0.1).daysLeft).toBe(0);
});

it('draws a bounded curve for one that never gets there', () => {
  for (const forecast of [forecastOf(2, 1, 0.1), forecastOf(2, 0.95, 0)]) {
    expect(forecast).toMatchObject({ daysLeft: Infinity, days: 365 });
    expect(forecast.points).toMatch(/^0,0\.0000( [\d.]+,[\d.]+)+$/);
  }
});
