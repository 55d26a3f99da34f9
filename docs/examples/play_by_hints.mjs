// Plays a game to a win by hints, through `solitaire engine`.
// Run: node play_by_hints.mjs [VARIANT] [DEAL]

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const [variant = "ceiling-fan", deal = "1"] = process.argv.slice(2);
const engine = spawn("solitaire", ["engine"], { stdio: ["pipe", "pipe", "inherit"] });
const replies = createInterface({ input: engine.stdout })[Symbol.asyncIterator]();
let id = 0;

async function call(method, params) {
  engine.stdin.write(JSON.stringify({ jsonrpc: "2.0", id: ++id, method, params }) + "\n");
  const { result, error } = JSON.parse((await replies.next()).value);
  if (error) throw new Error(error.message);
  return result;
}

try {
  let { game, view } = await call("new", { variant, deal });
  while (view.status === "playing") {
    const hint = await call("hint", { game, seconds: 10 });
    if (hint.move === null || hint.verdict === "lost") break;
    console.log(`${hint.move}\t${hint.text}`);
    // The hint's game holds its plan, so the next hint keeps to the same line.
    ({ game, view } = await call("play", { game: hint.game, move: hint.move }));
  }
  console.log(view.status === "won" ? `Won in ${view.played} moves.` : "Not won.");
  process.exitCode = view.status === "won" ? 0 : 1;
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
} finally {
  engine.stdin.end();
}
