import type { Command } from 'commander';

export function addFindingCommands(_program: Command): void {}
