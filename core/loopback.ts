/** Whether a host, or a socket's address, is this machine's loopback. It may be in brackets, as IPv6 is in a URL. */
export const isLoopback = (host: string): boolean => /^(localhost|(::ffff:)?127(\.\d+){3}|::1|\[::1\])$/i.test(host);
