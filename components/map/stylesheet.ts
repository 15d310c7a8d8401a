import type { StylesheetJson } from 'cytoscape';
import type { ColorName } from '@/tailwind.config';
import { STEPS } from './strength-scale';

/** A canvas cannot read CSS variables, so their present values are passed in. */
export function stylesheetOf(color: (name: ColorName) => string): StylesheetJson {
  const text = { 'font-family': 'Inter Variable, sans-serif', 'font-size': 12 };
  const caption = {
    ...text,
    label: 'data(label)',
    'font-size': 10,
    'text-background-color': color('panel'),
    'text-background-opacity': 1,
    'text-background-padding': '2px',
    'text-background-shape': 'roundrectangle',
  } as const;
  const stroke = (name: ColorName): object => ({
    'line-color': color(name),
    'target-arrow-color': color(name),
    color: color(name),
  });

  return [
    {
      selector: '.topic',
      style: {
        ...text,
        label: 'data(label)',
        shape: 'round-rectangle',
        width: 'data(width)',
        height: 'data(height)',
        'background-color': color('panel'),
        'border-color': color('line'),
        'border-width': 1,
        color: color('muted'),
        'font-weight': 600,
        'text-margin-y': -5,
        'z-compound-depth': 'bottom',
        events: 'no',
      },
    },
    {
      selector: '.memory',
      style: {
        ...text,
        label: 'data(label)',
        width: 'data(diameter)',
        height: 'data(diameter)',
        'border-color': color('strength-3'),
        'border-width': 1,
        color: color('ink'),
        'line-height': 1.1,
        'text-wrap': 'wrap',
        'text-valign': 'bottom',
        'text-margin-y': 4,
        'text-outline-color': color('panel'),
        'text-outline-width': 2.5,
        'text-events': 'yes',
        'overlay-opacity': 0,
      },
    },
    ...STEPS.map((step) => ({
      selector: `.memory[step = ${step}]`,
      style: { 'background-color': color(`strength-${step}`) },
    })),
    { selector: '.memory[kind != "concept"]', style: { shape: 'round-rectangle' } },
    { selector: '.memory[kind = "schema"]', style: { shape: 'round-diamond' } },
    {
      selector: '.chosen',
      style: { 'outline-color': color('accent'), 'outline-width': 2, 'outline-offset': 2 },
    },
    {
      selector: '.relation',
      style: {
        ...stroke('muted'),
        width: 'mapData(strength, 0, 1, 1.1, 2)',
        // A slight bend keeps an edge off the nodes that stand in line between its ends.
        'curve-style': 'unbundled-bezier',
        'control-point-distances': 22,
        'target-arrow-shape': 'triangle',
        'arrow-scale': 0.7,
        events: 'no',
      },
    },
    { selector: '.across', style: { 'line-opacity': 0.6 } },
    { selector: '.relation[type = "correlates"]', style: { 'target-arrow-shape': 'none' } },
    {
      selector: '.lit[type != "learned_from"]',
      style: { ...caption, ...stroke('accent'), 'line-opacity': 1 },
    },
    { selector: '.relation[type = "learned_from"]', style: { 'line-style': 'dotted' } },
    {
      selector: '.relation[type = "contradicts"]',
      style: {
        ...caption,
        ...stroke('bad'),
        width: 1.8,
        'line-style': 'dashed',
        'line-opacity': 1,
      },
    },
    { selector: '.dimmed', style: { opacity: 0.22 } },
  ];
}
