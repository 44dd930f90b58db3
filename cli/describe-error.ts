import { describeFullDisk, fullDiskOf } from '../db/full-disk.ts';

interface SystemError extends NodeJS.ErrnoException {
  address?: string;
  port?: number;
  hostname?: string;
}

/** One sentence with the cause and the remedy. The product's own errors are already written that way. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (process.env.MOVIESGRAPH_DEBUG) return error.stack ?? error.message;
  const { code, syscall, address, port, hostname, path } = error as SystemError;

  const disk = fullDiskOf(error);
  if (disk) return describeFullDisk('The command', disk);
  if (syscall === 'listen') {
    if (code === 'EADDRINUSE') {
      return `Port ${port} on ${address} is in use: stop the program that has it, or choose another (--port, --console-port or --metrics-port).`;
    }
    if (code === 'EACCES') return `This user may not open port ${port}: choose one above 1023.`;
    return `This machine cannot listen on ${address}: choose one of its own addresses, such as 127.0.0.1.`;
  }
  if (code === 'ERR_SOCKET_BAD_PORT') return 'There is no port after 65535 for the console: pass --console-port.';
  if (syscall === 'getaddrinfo') return `No host is named ${hostname}.`;
  if (path && (code === 'EACCES' || code === 'EROFS')) return `This user has no access to ${path}.`;
  if (path && syscall === 'mkdir') return `The folder ${path} cannot be made: choose another --data-dir.`;
  return error.message;
}
