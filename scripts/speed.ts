import { Argument, Command } from 'commander';
import { positiveInteger } from '../lib/cli/arguments.ts';
import { runScript } from './benchmark/run-script.ts';
import { MEASURES } from './speed/measures.ts';

const NAMES = Object.keys(MEASURES);

await runScript(
  new Command('speed')
    .description('Time the built hooks with rules alone, in generated repositories.')
    .addArgument(new Argument('[measures...]', 'all of them, if none is named').choices(NAMES))
    .option('--rounds <count>', 'how many runs a median is taken from', positiveInteger, 21)
    .action((names: string[], { rounds }: { rounds: number }) => {
      for (const name of names.length > 0 ? names : NAMES) console.log(`${name}: ${MEASURES[name]?.(rounds)}`);
    }),
);
