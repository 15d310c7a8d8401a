import type { Price, ProviderName } from '@/lib/core/schemas/model';
import type { Purpose } from '../model/model';

/** Where a key may be sent. */
export interface Endpoint {
  provider: ProviderName;
  url: string;
}

/** All of a connection that may be shown. */
export interface ConnectionFields extends Endpoint {
  lightModel: string;
  strongModel: string;
  price: Price | null;
}

export interface Connection extends ConnectionFields {
  source: 'saved' | 'environment';
  hasKey: boolean;
  /** Throws a `DormouseError` when this process cannot decrypt the key. */
  readKey(): Promise<string | null>;
}

const MODEL_OF_PURPOSE: Record<Purpose, 'lightModel' | 'strongModel'> = {
  extract: 'lightModel',
  tidy: 'lightModel',
  digest: 'lightModel',
  examine: 'lightModel',
  plan: 'strongModel',
  work: 'strongModel',
  test: 'lightModel',
  answer: 'strongModel',
  consolidate: 'strongModel',
};

export function modelFor(connection: ConnectionFields, purpose: Purpose): string {
  return connection[MODEL_OF_PURPOSE[purpose]];
}

/** One spelling of an address. Both SDKs add the rest of the path, which people often paste too. */
export function baseUrlOf({ provider, url }: Endpoint): string {
  const { origin, pathname } = new URL(url);
  const added = provider === 'anthropic' ? /\/v1(\/messages)?$/ : /\/chat\/completions$/;
  return origin + pathname.replace(/\/+$/, '').replace(added, '');
}
