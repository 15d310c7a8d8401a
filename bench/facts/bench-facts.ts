import { localExtractor } from '@/lib/reasoning/local/facts/extractor';
import { printRow } from '../support/report';
import { readExamples } from './labels';
import { judge, scoreOf } from './score';

/** Scores local extraction on the model-labelled messages beside this file. */
export async function benchFacts(): Promise<void> {
  printRow('set', 'messages', 'no fact', 'facts', 'precision', 'recall');
  for (const name of ['tuning', 'unseen']) {
    const examples = readExamples(`${name}.txt`);
    const outcomes = await Promise.all(examples.map((each) => judge(localExtractor, each)));
    const { facts, precision, recall } = scoreOf(outcomes);
    const empty = examples.filter(({ labels }) => labels.length === 0).length;
    printRow(
      name,
      ...[examples.length, empty, facts].map(String),
      precision.toFixed(3),
      recall.toFixed(3),
    );
  }
}
