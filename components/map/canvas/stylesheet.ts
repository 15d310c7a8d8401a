import type { StylesheetJson } from 'cytoscape';
import type { ColorName } from '@/tailwind.config';
import { STEPS } from '../strength-scale';

type Color = (name: ColorName) => string;

const TEXT = { 'font-family': 'Inter Variable, sans-serif', 'font-size': 12 };

/** A canvas cannot read CSS variables, so their present values are passed in. */
export function stylesheetOf(color: Color, transitionMs: number): StylesheetJson {
  return [
    { selector: 'node, edge', style: { 'overlay-opacity': 0 } },
    ...boxStyles(color),
    ...memoryStyles(color, transitionMs),
    ...edgeStyles(color),
    { selector: '.dimmed', style: { opacity: 0.25 } },
    { selector: '.vacant', style: { opacity: 0.4 } },
    { selector: '.unborn', style: { opacity: 0, events: 'no' } },
  ];
}

function boxStyles(color: Color): StylesheetJson {
  return [
    {
      selector: '.topic',
      style: {
        shape: 'round-rectangle',
        width: 'data(width)',
        height: 'data(height)',
        'background-color': color('panel'),
        'border-color': color('line'),
        'border-width': 1,
        'z-compound-depth': 'bottom',
      },
    },
    {
      selector: '.title',
      style: {
        ...TEXT,
        label: 'data(label)',
        height: 16,
        'background-opacity': 0,
        color: color('muted'),
        'font-weight': 600,
        'text-valign': 'center',
        'text-events': 'yes',
        'text-outline-color': color('page'),
        'text-outline-width': 2.5,
      },
    },
    {
      selector: '.topic.chosen, .topic.receiving, .title.chosen',
      style: { 'border-color': color('accent'), color: color('accent') },
    },
  ];
}

function memoryStyles(color: Color, transitionMs: number): StylesheetJson {
  const beside = { 'text-valign': 'center', 'text-margin-y': 0 } as const;
  return [
    {
      selector: '.memory',
      style: {
        ...TEXT,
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
        'transition-property': 'background-color, width, height, opacity',
        'transition-duration': transitionMs,
      },
    },
    ...STEPS.map((step) => ({
      selector: `.memory[step = ${step}]`,
      style: { 'background-color': color(`strength-${step}`) },
    })),
    { selector: '.memory[kind != "concept"]', style: { shape: 'round-rectangle' } },
    { selector: '.memory[kind = "schema"]', style: { shape: 'diamond' } },
    { selector: '.memory[kind = "procedure"]', style: { shape: 'hexagon' } },
    { selector: '.left', style: { ...beside, 'text-halign': 'left', 'text-margin-x': -6 } },
    { selector: '.right', style: { ...beside, 'text-halign': 'right', 'text-margin-x': 6 } },
    {
      selector: '.faded',
      style: {
        'background-color': color('panel'),
        'border-color': color('muted'),
        'border-style': 'dashed',
        color: color('muted'),
      },
    },
    { selector: '.disputed', style: { 'border-color': color('bad'), 'border-width': 2.5 } },
    {
      selector: '.glowing',
      style: {
        'underlay-color': color('accent'),
        'underlay-shape': 'ellipse',
        'underlay-opacity': (node) => 0.15 + 0.4 * (node.data('glow') as number),
        'underlay-padding': (node) => 3 + 7 * (node.data('glow') as number),
      },
    },
    { selector: '.spark', style: { width: 7, height: 7, 'background-color': color('accent') } },
    {
      selector: '.memory.chosen, .spark.chosen',
      style: { 'outline-color': color('accent'), 'outline-width': 2, 'outline-offset': 2 },
    },
  ];
}

function edgeStyles(color: Color): StylesheetJson {
  const stroke = (name: ColorName): object => ({
    'line-color': color(name),
    'target-arrow-color': color(name),
    color: color(name),
    'line-opacity': 1,
  });
  const caption = { label: 'data(label)' };
  return [
    {
      selector: '.relation',
      style: {
        ...TEXT,
        ...stroke('edge'),
        color: color('muted'),
        width: 'mapData(strength, 0, 1, 0.8, 2.2)',
        'curve-style': 'unbundled-bezier',
        'control-point-distances': 'data(bend)',
        'edge-distances': 'node-position',
        'target-arrow-shape': 'triangle',
        'arrow-scale': 0.8,
        'font-size': 10,
        'text-background-color': color('panel'),
        'text-background-opacity': 1,
        'text-background-padding': '2px',
        'text-background-shape': 'roundrectangle',
        'text-events': 'yes',
      },
    },
    { selector: '.across', style: { 'line-opacity': 0.75 } },
    { selector: '.captioned', style: caption },
    { selector: '.relation[type = "correlates"]', style: { 'target-arrow-shape': 'none' } },
    { selector: '.lit[type != "learned_from"]', style: { ...caption, ...stroke('accent') } },
    {
      selector: '.relation[type = "learned_from"]',
      style: { 'line-style': 'dotted', width: 1.2, 'target-arrow-shape': 'none', events: 'no' },
    },
    {
      selector: '.relation[type = "contradicts"]',
      style: { ...stroke('bad'), width: 2.2, 'line-style': 'dashed', 'target-arrow-shape': 'none' },
    },
    // Its line and its ends say what it is, so even when lit it is named only where there is room.
    { selector: '.relation[type = "contradicts"][!hasRoom]', style: { label: '' } },
    { selector: '.relation.chosen', style: { width: 3 } },
    { selector: '.ray', style: { ...stroke('accent'), width: 1, events: 'no' } },
  ];
}
