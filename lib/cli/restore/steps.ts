import { stepOf } from '../backup/words';
import { startProgress } from '../output';

interface Steps {
  show: (step: string, share?: number) => void;
  end: () => void;
}

/** Each step has a progress of its own, so that a log, which passes over most lines, names them all. */
export function startSteps(): Steps {
  let current = { step: '', progress: startProgress() };
  return {
    show(step, share): void {
      if (step !== current.step) current = { step, progress: startProgress() };
      current.progress.show(share === undefined ? step : stepOf(step, share));
    },
    end: () => current.progress.end(),
  };
}
