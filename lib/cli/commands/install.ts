import type { Command } from 'commander';
import type { InstallOptions } from '../../install/install.ts';

const load = () => import('../../../scripts/install-hooks.ts');

export function addInstallCommands(program: Command): void {
  program
    .command('install')
    .description('add the git hooks, keeping the hooks that are there')
    .option('--manager <name>', 'git, husky, lefthook or pre-commit (default: the one this repository uses)')
    .option('--global', 'allow writing to a hooks folder that other repositories share')
    .action(async (options: InstallOptions) => (await load()).install(options));
  program
    .command('uninstall')
    .description('remove the git hooks, and restore the ones that were there')
    .option('--global', 'allow removing them from a hooks folder that other repositories share')
    .action(async (options: InstallOptions) => (await load()).uninstall(options));
}
