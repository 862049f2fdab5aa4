import { Command } from 'commander';
import { readGames } from '../content/games/games';
import { listScenarios } from '../content/scenarios/scenarios';
import { onOffer } from '../content/scenarios/search';

export const listCommand = new Command('list')
  .description('List the built-in games and scenarios.')
  .action(() => {
    for (const { id, title } of readGames()) process.stdout.write(`game\t${id}\t${title}\n`);
    for (const { id, title } of onOffer(listScenarios()))
      process.stdout.write(`scenario\t${id}\t${title}\n`);
  });
