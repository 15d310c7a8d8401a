import { readFileSync } from 'node:fs';

export interface Label {
  kind: 'holds' | 'does not hold' | 'forget';
  /** A claim may match it, and none has to. */
  isOptional: boolean;
  /** Each of these lists the wordings that count as right. */
  subjects: string[];
  attributes: string[];
  values: string[];
}

export interface Example {
  text: string;
  labels: Label[];
}

function labelOf(line: string): Label {
  const [, optional, negative, fields = ''] = /^\s+(\? )?(! )?(.*)$/.exec(line) ?? [];
  const [subject = '', attribute = '', value = ''] = fields.split('|').map((each) => each.trim());
  const isOptional = optional !== undefined;
  if (subject === 'forget') {
    return {
      kind: 'forget',
      isOptional,
      subjects: [],
      attributes: [],
      values: attribute.split('/'),
    };
  }
  return {
    kind: negative ? 'does not hold' : 'holds',
    isOptional,
    subjects: subject.split('/'),
    attributes: attribute.split('/'),
    values: value.split('/'),
  };
}

/** A message is a line, and its labels are the indented lines below it. */
export function readExamples(file: string): Example[] {
  const examples: Example[] = [];
  for (const line of readFileSync(new URL(file, import.meta.url), 'utf8').split('\n')) {
    if (line.startsWith(' ')) examples.at(-1)?.labels.push(labelOf(line));
    else if (line && !line.startsWith('#')) examples.push({ text: line, labels: [] });
  }
  return examples;
}
