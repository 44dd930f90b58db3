/** What the server refuses, and when it gives up. docs/api.md states each. */
export const LIMITS = {
  bodyBytes: 256 * 1024,
  /** The URL and all headers together. */
  headBytes: 16 * 1024,
  /** For a client to send its whole request. */
  receiveTimeoutMs: 15_000,
  requestsInFlight: 512,
  connectionWaitMs: 2000,
  /** For a database that has gone silent. A live one stops the query sooner, by the reader's statement timeout. */
  queryTimeoutMs: 15_000,
  maxLongJobs: 64,
  jobTimeoutMs: 15_000,
  /** For the requests in flight when the server is told to stop. */
  closeTimeoutMs: 20_000,
};
