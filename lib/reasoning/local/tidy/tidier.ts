import type { Embedder } from '@/lib/embedding/embedder';
import type { Tidier } from '../../tidying';
import { openMeanings } from '../learn/meanings';
import { joinTopics, splitTopic } from './balance-topics';
import { compare } from './compare';
import { summariseOverflow } from './summarise-overflow';

export function localTidier(embedder: Embedder): Tidier {
  return {
    compare: async (pairs) => compare(pairs, await openMeanings(embedder)),
    splitTopic: async (topic) => splitTopic(topic, await openMeanings(embedder)),
    joinTopics: async (tiny, hosts) => joinTopics(tiny, hosts, await openMeanings(embedder)),
    summariseOverflow: (episodes) => Promise.resolve(summariseOverflow(episodes)),
  };
}
