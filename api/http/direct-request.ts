import type { IncomingMessage } from 'node:http';
import { isLoopback } from '../../core/loopback.ts';

const FORWARDING_HEADER = /^(?:forwarded|via|x-real-ip|x-forwarded-.*)$/;

/** From this machine and through no proxy, whether or not that proxy's word is believed. */
export function isDirectLoopback({ socket, headers }: IncomingMessage): boolean {
  return isLoopback(socket.remoteAddress ?? '') && !Object.keys(headers).some((name) => FORWARDING_HEADER.test(name));
}
