import type { Examiner } from '../../examining';
import type { Model } from '../model';

export function modelExaminer(model: Model): Examiner {
  return { examiner: model };
}
