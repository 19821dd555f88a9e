// A slow line to a test's own server, which can fall silent.
import { once } from "node:events";
import { connect, createServer } from "node:net";

/** While it is cut, sockets lose all that they carry, and are not told. Pages still load. */
export async function openLine(url, delay = 40) {
  const [sockets, dead] = [new Set(), new Set()];
  let isCut = false;
  const proxy = createServer((near) => {
    const far = connect(Number(new URL(url).port), "127.0.0.1");
    let isSocket = false;
    near.once("data", (head) => (isSocket = /^upgrade: websocket/im.test(`${head}`)));
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on("data", (data) => {
        if (isSocket && isCut) dead.add(near);
        if (!dead.has(near)) setTimeout(() => to.write(data), isSocket ? delay : 0);
      });
      from.on("error", () => {}).on("close", () => setTimeout(() => to.destroy(), delay + 1));
    }
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${proxy.address().port}/`,
    cut: () => (isCut = true),
    /** The page learns at once that its socket is gone. */
    drop() {
      isCut = true;
      for (const socket of sockets) socket.destroy();
    },
    close() {
      for (const socket of sockets) socket.destroy();
      proxy.close();
    },
    mend() {
      isCut = false;
      for (const socket of dead) socket.destroy();
    },
  };
}
