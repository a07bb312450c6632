// Times visibility-polygon on the map in standard input, and prints each origin's CPU time and polygon.
import { cpuUsage, stdin, stdout } from "node:process";
import { json } from "node:stream/consumers";
import visibility from "visibility-polygon";

const { segments, origins, runCount } = await json(stdin);
const results = origins.map(() => ({ seconds: Infinity, polygon: [] }));
for (let run = 0; run < runCount; run++) {
  for (const [index, origin] of origins.entries()) {
    const start = cpuUsage();
    const polygon = visibility.compute(origin, segments);
    const { user, system } = cpuUsage(start);
    const seconds = Math.min(results[index].seconds, (user + system) / 1e6);
    results[index] = { seconds, polygon };
  }
}
stdout.write(JSON.stringify(results));
