import type { Ora } from 'ora';
import type { Progress } from '../review/context.ts';
import { printable } from '../text/words.ts';

/** A review that ends sooner shows no progress, and never loads the spinner. */
const QUIET_MS = 300;

/** A spinner on a terminal, plain lines elsewhere; always on stderr. */
export function createProgress(verbose = false): Progress {
  const animated = process.stderr.isTTY && process.stderr.columns > 0 && process.env.TERM !== 'dumb' && !verbose;
  let latest = '';
  let state: 'quiet' | 'showing' | 'stopped' = 'quiet';
  let spinner: Ora | undefined;

  const show = (): void => {
    if (spinner) spinner.text = latest;
    else if (latest) console.error(`ocr-hooks: ${latest}`);
  };
  const timer = setTimeout(async () => {
    const ora = animated ? (await import('ora')).default : undefined;
    if (state === 'stopped') return;
    // A hook's stdin is git's, not the keyboard.
    spinner = ora?.({ text: latest || 'Reviewing', discardStdin: false }).start();
    state = 'showing';
    show();
  }, QUIET_MS).unref();

  return {
    update(text) {
      if (printable(text) === latest) return;
      latest = printable(text);
      if (state === 'showing') show();
    },
    detail(text) {
      if (verbose) console.error(`  ${printable(text)}`);
    },
    stop() {
      state = 'stopped';
      clearTimeout(timer);
      spinner?.stop();
    },
  };
}

export function withProgress<T>(work: (progress: Progress) => Promise<T>): Promise<T> {
  const progress = createProgress();
  return work(progress).finally(() => progress.stop());
}
