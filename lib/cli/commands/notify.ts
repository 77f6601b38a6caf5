import { type Command, Option } from 'commander';

export function addNotifyCommand(program: Command): void {
  program
    .command('notify')
    .description('send a test message to each webhook')
    .addOption(new Option('--deliver', 'send the notice that a blocked review pipes in').hideHelp())
    .action(async ({ deliver }: { deliver?: boolean }) => {
      const { deliverDispatch, testWebhooks } = await import('../../notify/deliver.ts');
      await (deliver ? deliverDispatch() : testWebhooks());
    });
}
