// Plays a game from JavaScript through the JSON protocol: `node client.mjs`, with cardcore on the PATH.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const table = spawn("cardcore", ["play", "scarab", "--ui", "json", "--deal", "2"], {
  stdio: ["pipe", "pipe", "inherit"],
});
const lines = createInterface({ input: table.stdout })[Symbol.asyncIterator]();

async function ask(request) {
  if (request) table.stdin.write(JSON.stringify(request) + "\n");
  const answer = JSON.parse((await lines.next()).value);
  if (answer.error) throw new Error(answer.error);
  return answer;
}

let { protocol, title, view } = await ask();
console.log(`${title}, protocol ${protocol}`);
while (!view.outcome) {
  await ask({ tick: 0.5 }); // the host's clock is the only one
  const { hint } = await ask({ hint: true });
  const answer = await ask({ play: hint.move.text });
  for (const event of answer.events) {
    if (event.type === "scored") console.log(`${hint.move.text}: +${event.points} ${event.reason}`);
  }
  view = answer.view;
}
console.log(`${view.outcome} with ${view.score}`);
table.stdin.end();
