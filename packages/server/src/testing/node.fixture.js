// One node in a process of its own: node.fixture.js STORE PORT. It ends with its parent.
import { createServer } from "../../dist/index.js";
import trouble from "./trouble.fixture.js";

const [store, port] = process.argv.slice(2);
const { catchGame } = await import("../../../catch/dist/index.js");
const limits = { messagesPerSecond: 10_000 };
const server = await createServer({ games: [trouble, catchGame], store, limits, log() {} });
process.on("disconnect", () => process.exit());
process.send(await server.listen({ port: Number(port) }));
