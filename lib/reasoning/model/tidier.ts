import type { Tidier } from '../tidying';
import type { Model } from './model';

export function modelTidier(model: Model): Tidier {
  return { model };
}
