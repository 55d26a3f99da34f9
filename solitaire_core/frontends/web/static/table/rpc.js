// Calls the server that these modules came from.

const ENDPOINT = new URL("../rpc", import.meta.url);
const PATIENCE_SECONDS = 30;
export const BUSY = -32000;

export class RpcError extends Error {
  constructor({ message, code = null, data = {} }) {
    super(message);
    this.code = code;
    this.data = data;
  }

  /** Whether no answer came, so that the same call may work later. */
  get offline() {
    return this.code === null;
  }
}

/** A method's result. It throws an RpcError, or the signal's reason once that is aborted. */
export async function call(method, params = {}, signal = undefined) {
  const timeout = AbortSignal.timeout(1000 * (PATIENCE_SECONDS + (params.seconds ?? 0)));
  let reply;
  try {
    const response = await fetch(ENDPOINT, {
      method: "POST",
      body: JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }),
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    });
    reply = await response.json();
  } catch {
    signal?.throwIfAborted();
    throw new RpcError({ message: "The server cannot be reached. Nothing is lost: try again when it is back." });
  }
  signal?.throwIfAborted();
  if (reply.error) throw new RpcError(reply.error);
  return reply.result;
}
