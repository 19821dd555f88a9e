import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { rawSocket, serve } from "../testing/play.fixture";
import { freePort } from "../testing/postgres.fixture";
import { makeCertificate, startProxy, testWith } from "../testing/proxies.fixture";

const limits = { socketsPerAddress: 1 };
const warnings = (log) => log.filter(({ level }) => level === "warn").map(({ event }) => event);

test.for([
  [1, undefined, undefined],
  [1, "unknown", "nobody"],
  [2, "192.0.2.1", "192.0.2.2"],
  [0, "192.0.2.1", "192.0.2.2"],
])(
  "with %i proxies, %s and %s share the proxy's limits, and the log says so once",
  async ([proxies, ...forwarded]) => {
    const { url, log } = await serve({ proxies, limits });
    const from = (value) => rawSocket(url, { headers: value && { "X-Forwarded-For": value } });
    await from(forwarded[0]);
    for (const _ of "12") await expect(from(forwarded[1])).rejects.toThrow("429");
    expect(warnings(log)).toEqual(["proxy-misconfigured", "address-full"]);
  },
);

test("a forwarded address is limited even if it is loopback, and Host may spell out its port", async () => {
  const { url } = await serve({ proxies: 1, limits });
  const from = (address) =>
    rawSocket(url, {
      origin: "https://games.example",
      headers: { Host: "games.example:443", "X-Forwarded-For": address },
    });
  await from("::1");
  await expect(from("[::1]:4711")).rejects.toThrow("429");
});

describe("behind nginx, with TLS", { tags: "slow" }, () => {
  const manual = readFileSync(new URL("../../../../docs/online.md", import.meta.url), "utf8");
  const [, recipe] = /```nginx\n(.*?)```/s.exec(manual);

  async function behindNginx(site) {
    const { url, log } = await serve({ proxies: 1, limits });
    const [port, { folder, cert }] = [await freePort(), makeCertificate()];
    const own = site
      .replace("443", `127.0.0.1:${port}`)
      .replaceAll("/etc/ssl/games", folder)
      .replace("http://127.0.0.1:8080", url);
    const kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
    const settings = `daemon off; master_process off; pid pid; events {}
      http { access_log off; ${kinds.map((kind) => `${kind}_temp_path ${kind};`).join("")} ${own} }`;
    await startProxy("nginx", ["-p", folder, "-e", "stderr", "-c"], settings, port);
    const origin = `https://localhost:${port}`;
    const visit = (localAddress, headers) =>
      rawSocket(origin, { ca: readFileSync(cert), family: 4, origin, localAddress, headers });
    return { visit, log };
  }
  const nginxTest = testWith("nginx");

  nginxTest("the manual's recipe lets the site's page in, and tells visitors apart", async () => {
    const { visit, log } = await behindNginx(recipe);
    for (const address of ["127.0.0.2", "127.0.0.3"]) {
      const { hello, ask } = await visit(address);
      await hello();
      expect(await ask("create", 1, { game: "catch", setup: { seats: ["me", "invite"] } })).toEqual(
        {
          ok: null,
        },
      );
    }
    expect(warnings(log)).toEqual([]);
    await expect(visit("127.0.0.2", { "X-Forwarded-For": "192.0.2.1" })).rejects.toThrow("429");
  });

  nginxTest(
    "without its X-Forwarded-For, the limits still hold, and the log says why",
    async () => {
      const { visit, log } = await behindNginx(recipe.replace(/.*X-Forwarded-For.*/, ""));
      await visit("127.0.0.2");
      await expect(visit("127.0.0.3")).rejects.toThrow("429");
      expect(warnings(log)).toContain("proxy-misconfigured");
    },
  );

  nginxTest("with the usual Host $host, the log says what to write", async () => {
    const { visit, log } = await behindNginx(recipe.replace("$http_host", "$host"));
    await expect(visit("127.0.0.2")).rejects.toThrow("403");
    expect(log.at(-1)).toMatchObject({ event: "origin-refused", host: "localhost" });
    expect(log.at(-1).reason).toContain("Host $http_host");
  });
});
