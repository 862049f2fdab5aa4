import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { Command, InvalidArgumentError } from 'commander';
import { packagePath } from '../content/contentPath';
import { CommandError, errorCode, wholeNumber } from './problems';
import { readBasePath, siteServer } from './serveSite';

interface Options {
  port: number;
  host: string;
}

function whyNotListening(error: unknown, { port, host }: Options): string {
  switch (errorCode(error)) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Stop the program that has it, or choose another with --port ${port === 65_535 ? port - 1 : port + 1}.`;
    case 'EACCES':
      return `You are not allowed to use port ${port}. Choose one above 1023 with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `"${host}" is not an address of this computer. Use --host 0.0.0.0 to let others in.`;
    default:
      return `Could not listen on ${host}, port ${port}: ${String(error)}`;
  }
}

/** What to type in a browser: "every address" is not one that a pupil can visit. */
function reachableHosts({ address, family }: AddressInfo): string[] {
  if (address !== '0.0.0.0' && address !== '::') {
    return [family === 'IPv6' ? `[${address}]` : address];
  }
  return Object.values(networkInterfaces())
    .flatMap((entries) => entries ?? [])
    .filter((entry) => entry.family === 'IPv4')
    .map((entry) => entry.address);
}

/** Node takes an empty host to mean every address, which nobody should get by accident. */
function hostName(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('Give an address, such as 0.0.0.0.');
  return text.trim();
}

export async function serve(folder: string, options: Options): Promise<void> {
  const server = siteServer(folder);
  try {
    await once(server.listen(options.port, options.host), 'listening');
  } catch (error) {
    throw new CommandError({ message: whyNotListening(error, options) });
  }
  const address = server.address() as AddressInfo;
  for (const host of reachableHosts(address)) {
    console.log(`Playtrace is at http://${host}:${address.port}${readBasePath(folder)}/`);
  }
  console.log('Press Ctrl+C to stop.');
}

export const serveCommand = new Command('serve')
  .description('serve the built site')
  .option('--port <N>', 'the port to listen on; 0 takes any free one', wholeNumber(0, 65_535), 3000)
  .option('--host <H>', 'the address to listen on; 0.0.0.0 lets others in', hostName, '127.0.0.1')
  .action((options: Options) => serve(packagePath('out'), options));
