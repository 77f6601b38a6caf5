import type { Command } from 'commander';
import { openRepository } from '../../git/repository.ts';
import type { TestFlags } from '../../rules/commands/test.ts';
import { repeated } from '../arguments.ts';

export function addRuleCommands(program: Command): void {
  const rules = program.command('rules').description('list and test rules');
  rules
    .command('test')
    .description("run the examples of the team's rules, or of the rules and packs named")
    .argument('[ids...]', 'rule ids or packs')
    .option('--rules <path>', 'also use this rule file or folder', repeated)
    .option('--built-in', 'test the built-in packs too')
    .action(async (ids: string[], flags: TestFlags) => {
      const { testRules } = await import('../../rules/commands/test.ts');
      process.exitCode = await testRules((await openRepository()).root, ids, flags);
    });
}
