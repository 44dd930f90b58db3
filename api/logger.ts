import type { FastifyBaseLogger } from 'fastify';
import { pino } from 'pino';

interface LogStream {
  write(lines: string): void;
}

export interface LogSettings {
  level: string;
  stream: LogStream;
}

/** Joins the lines of each turn of the event loop into one write, since writing to a file or a pipe blocks. */
function writeOncePerTurn(stream: LogStream): LogStream {
  const lines: string[] = [];
  return {
    write(line) {
      if (lines.push(line) === 1) setImmediate(() => stream.write(lines.splice(0).join('')));
    },
  };
}

export function createLogger(settings?: LogSettings): FastifyBaseLogger {
  return settings ? pino({ level: settings.level }, writeOncePerTurn(settings.stream)) : pino({ enabled: false });
}
