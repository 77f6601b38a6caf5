import { type Command, Option } from 'commander';
import type { AllowFlags } from '../../config/allow.ts';
import { openRepository } from '../../git/repository.ts';
import type { RuleFlags } from '../../rules/commands/flags.ts';
import type { ListFlags } from '../../rules/commands/list.ts';
import type { TestFlags } from '../../rules/commands/test.ts';
import { repeated } from '../arguments.ts';

const moreRules = (): Option => new Option('--rules <path>', 'also use this rule file or folder').argParser(repeated);

export function addRuleCommands(program: Command): void {
  program
    .command('validate')
    .description('check the config and the rules')
    .addOption(moreRules())
    .action(async (flags: RuleFlags) => {
      const { validateSetup } = await import('../../rules/commands/validate.ts');
      process.exitCode = await validateSetup(await openRepository(), flags);
    });
  program
    .command('allow')
    .description("let this repository's config use the servers and the command that it names")
    .option('-y, --yes', 'do not ask')
    .option('--revoke', 'take the consent back')
    .action(async (flags: AllowFlags) => {
      const { allow } = await import('../../config/allow.ts');
      process.exitCode = await allow(await openRepository(), flags);
    });

  const rules = program.command('rules').description('list and test rules');
  rules
    .command('list')
    .description('list the rules, or those that hold for one file')
    .argument('[path]', 'a file, which need not exist')
    .addOption(moreRules())
    .option('--policy <name>', 'use a policy from the config')
    .addOption(new Option('--hook <hook>', "use this hook's settings").choices(['pre-commit', 'pre-push']))
    .addOption(new Option('--format <format>', 'how to print the list').choices(['text', 'json']).default('text'))
    .action(async (path: string | undefined, flags: ListFlags) => {
      const { listRules } = await import('../../rules/commands/list.ts');
      await listRules((await openRepository()).root, path, flags);
    });
  rules
    .command('test')
    .description("run the examples of the team's rules, or of the rules and packs named")
    .argument('[ids...]', 'rule ids or packs')
    .addOption(moreRules())
    .option('--built-in', 'test the built-in packs too')
    .action(async (ids: string[], flags: TestFlags) => {
      const { testRules } = await import('../../rules/commands/test.ts');
      process.exitCode = await testRules((await openRepository()).root, ids, flags);
    });
}
