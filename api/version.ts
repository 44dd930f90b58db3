/** Part of every ETag, so raise it whenever the same request on the same build gets another reply. */
export const API_VERSION = '1.1.0';
