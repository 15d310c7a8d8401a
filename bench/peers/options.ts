import { Option } from 'commander';
import { z } from 'zod';
import { dormouse, dormouseOnPostgres } from './systems/dormouse';
import { hindsight } from './systems/hindsight';
import { mem0, mem0OnPgvector } from './systems/mem0';

export const SYSTEMS = {
  dormouse,
  'dormouse-postgres': dormouseOnPostgres,
  mem0,
  'mem0-pgvector': mem0OnPgvector({ hnsw: false }),
  'mem0-hnsw': mem0OnPgvector({ hnsw: true }),
  hindsight: hindsight({ reranks: true }),
  'hindsight-no-reranker': hindsight({ reranks: false }),
};

const NAMES = Object.keys(SYSTEMS) as (keyof typeof SYSTEMS)[];
const PARTS = ['speed', 'evidence'] as const;
const count = z.coerce.number().int().positive();

export const optionsSchema = z.object({
  postgres: z.url().optional(),
  systems: z.array(z.enum(NAMES)),
  parts: z.array(z.enum(PARTS)),
  thousands: z.array(count),
  every: count,
  budgetSeconds: count,
  reranker: z.string(),
  figures: z.string().optional(),
});

export type PeersOptions = z.infer<typeof optionsSchema>;

export const PEERS_OPTIONS = [
  new Option('--postgres <url>', 'a server with pgvector, on which databases are made and dropped'),
  new Option('--systems <names...>', 'what to measure').default(NAMES),
  new Option('--parts <parts...>', 'what to measure of each').default(PARTS),
  new Option('--thousands <counts...>', 'memories in a scope').default([1, 10, 100]),
  new Option('--every <n>', 'score only every nth question').default(1),
  new Option('--budget-seconds <s>', 'for the load, and for each step of copying').default(90),
  new Option('--reranker <model>', "Hindsight's").default('hindsight-ai/hs-rerank-1'),
  new Option('--figures <file>', 'keep figures here, so that the targets count earlier runs too'),
];
