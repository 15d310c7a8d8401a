import { DormouseError } from '@/lib/core/errors';

export function invalid(field: string, cause: string): DormouseError {
  return new DormouseError('invalid_request', `${field}: ${cause}`);
}

export function tooLarge(field: string, most: number, unit: string): DormouseError {
  const limit = `${most.toLocaleString('en')} ${unit}`;
  return new DormouseError('too_large', `${field}: is over the limit of ${limit}. Split it.`);
}
