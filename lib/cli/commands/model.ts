import { type Command, Option } from 'commander';
import { loadConfig } from '../../config/load.ts';
import { EXIT, UserError } from '../../errors.ts';
import { openRepository } from '../../git/repository.ts';
import { ModelError } from '../../model/model-error.ts';
import { positiveInteger } from '../arguments.ts';
import { withProgress } from '../progress.ts';

interface CalibrateFlags {
  format: 'text' | 'json';
  minutes?: number;
  restart?: boolean;
}

export function addModelCommands(program: Command): void {
  program
    .command('doctor')
    .description('check the hooks, the config, the server and the model')
    .option('--fix', 'start Ollama, pull the model and examine it')
    .action(async ({ fix = false }: { fix?: boolean }) => {
      const isWell = await (await import('../../doctor/doctor.ts')).doctor(fix);
      process.exitCode = isWell ? EXIT.pass : EXIT.error;
    });
  program
    .command('calibrate')
    .description('examine the model on this machine, and set how far it is trusted')
    .addOption(new Option('--format <format>', 'how to print the result').choices(['text', 'json']).default('text'))
    .option('--minutes <count>', 'stop after this long (default: 10); run it again to go on', positiveInteger)
    .option('--restart', 'forget the answers so far')
    .action((flags: CalibrateFlags) => runCalibration(flags).catch(withRemedy));
  program.command('warm', { hidden: true }).action(async () => (await import('../../model/warm.ts')).warm());
}

async function runCalibration({ format, minutes, restart }: CalibrateFlags): Promise<void> {
  const [{ calibrate, EXAM_MINUTES }, { calibrationJson, calibrationText }, { reachModel }] = await Promise.all([
    import('../../calibrate/calibrate.ts'),
    import('../../calibrate/format.ts'),
    import('../../doctor/model-checks.ts'),
  ]);
  // A model's trust is the person's own, so it can be set from any folder.
  const repo = await openRepository().catch(() => undefined);
  const config = await loadConfig(repo?.root);
  const model = await reachModel(config, repo);
  const limitMs = (minutes ?? EXAM_MINUTES) * 60_000;
  const result = await withProgress((progress) => calibrate(model, config, { limitMs, restart, progress }));
  process.stdout.write((format === 'json' ? calibrationJson : calibrationText)(result, config));
}

function withRemedy(error: unknown): never {
  throw error instanceof ModelError ? new UserError(`${error.message}. ${error.remedy}`.trim()) : error;
}
