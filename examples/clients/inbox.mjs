// Add a dataset, train and predict, with nothing but a Redis client.
//   npm install redis && KANJO_REDIS_URL=redis://localhost node inbox.mjs
import { randomUUID } from "node:crypto";
import { createClient } from "redis";

const redis = await createClient({ url: process.env.KANJO_REDIS_URL }).connect();

async function run(spec) {
  const reply_to = `kanjo:reply:${randomUUID()}`;
  await redis.lPush("kanjo:inbox", JSON.stringify({ ...spec, reply_to }));
  const reply = await redis.blPop(reply_to, 120);
  if (!reply) throw new Error("No reply. Is a worker running?");
  const job = JSON.parse(reply.element);
  if (job.state !== "succeeded") throw new Error(job.error ?? job.state);
  return job.result;
}

const rows = [
  { text: "I was charged twice this month", label: "billing" },
  { text: "Please refund the double charge", label: "billing" },
  { text: "My invoice shows the wrong amount", label: "billing" },
  { text: "The app crashes when I log in", label: "bug" },
  { text: "It crashes after the last update", label: "bug" },
  { text: "The app freezes on the settings page", label: "bug" },
];

await run({ kind: "add_dataset", name: "node-tickets", rows });
await run({ kind: "train", dataset: "node-tickets", name: "node-router" });
const { predictions } = await run({ kind: "predict", model: "node-router", texts: ["The app crashes"] });
console.log(predictions[0].label);
await redis.quit();
