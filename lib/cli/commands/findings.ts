import { type Command, Option } from 'commander';
import { positiveInteger, repeated } from '../arguments.ts';

const PERIODS = 'a period such as 12h, 30d, 8w or 1y, or a date';

/** Each command loads when it is run, so that `review` does not pay for them. */
export function addFindingCommands(program: Command): void {
  program
    .command('explain <id>')
    .description('show how a finding came about, and have the model put it in plain words')
    .option('--no-model', 'show the stored evidence alone')
    .option('--timeout <seconds>', 'how long to wait for the model', positiveInteger)
    .option('--verbose', "show the agent's transcript in full")
    .action(async (id, flags) => (await import('./explain.ts')).explain(id, flags));
  program
    .command('fix [id]')
    .description("apply the rules' fixes, or one finding's suggestion, to the index and the file")
    .option('--dry-run', 'print a patch for `git apply`, and change nothing')
    .option('--rules <path>', 'also use this rule file or folder', repeated)
    .action(async (id, flags) => (await import('./fix.ts')).fix(id, flags));
  program
    .command('dismiss <id>')
    .description('stop reporting a finding until its code changes')
    .requiredOption('--reason <text>', 'why it is wrong or acceptable')
    .action(async (id, flags) => (await import('./dismiss.ts')).dismiss(id, flags));
  program
    .command('stats')
    .description('show recurring rules, block rate and waits')
    .option('--since <period>', PERIODS, '30d')
    .addOption(new Option('--format <format>', 'how to print them').choices(['text', 'json']).default('text'))
    .action(async (flags) => (await import('./stats.ts')).stats(flags));
  program
    .command('report')
    .description('write the trends and each review as one HTML file')
    .option('--output <file>', 'where to write it; - is stdout (default: .git/ocr-hooks/report.html)')
    .option('--since <period>', PERIODS, '1y')
    .action(async (flags) => (await import('./stats.ts')).report(flags));
}
