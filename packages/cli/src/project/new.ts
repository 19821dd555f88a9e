import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { withFileErrors } from "@games/system";
import { Failure, UsageError } from "../errors";
import { print } from "../terminal/output";
import { safe } from "../terminal/text";
import { scratchFolder } from "./built";
import { packOurselves } from "./vendor";

/** Ids that the site has for its own pages and storage. */
const TAKEN = ["online", "join", "match", "match-replay", "drafts", "theme"];

/** Writes a project into a new or empty folder. It is put together elsewhere first. */
export function createProject(folder: string): void {
  const name = basename(resolve(folder));
  const words = name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  if (words.length === 0) throw new UsageError("The folder's name needs a letter or a digit.");
  const title = words.map((word) => word.replace(/^./u, (first) => first.toUpperCase())).join(" ");
  const plain = words.join("-").normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const id = /^[a-z0-9-]{1,60}$/.test(plain) && !TAKEN.includes(plain) ? plain : "my-game";
  withFileErrors(`write ${folder}`, () => {
    const isUsed = existsSync(folder) && readdirSync(folder).some((file) => file !== ".git");
    if (isUsed) throw new Failure(`${folder} is not empty. Name a new folder.`);
    cpSync(draftProject(id, title), folder, { recursive: true, force: false });
  });
  const path = /^[\w./-]+$/.test(folder) ? folder : JSON.stringify(folder);
  print([`Wrote ${title}. Next:`, "", `  cd ${path}`, "  npm install", "  npm run dev"].map(safe));
}

function draftProject(id: string, title: string): string {
  const draft = scratchFolder();
  const ours = packOurselves(draft);
  const template = fileURLToPath(new URL("../dist/template", import.meta.url));
  for (const file of readdirSync(template)) {
    const text = readFileSync(join(template, file), "utf8")
      .replaceAll("my-game", id)
      .replaceAll("My Game", title)
      .replaceAll("@games/", ours.games ? "games/" : "@games/");
    // npm would leave a .gitignore out of our package, and tools would obey the others.
    writeFileSync(join(draft, file.replace(/^_/, "").replace(/^gitignore$/, ".$&")), text);
  }
  const manifest = JSON.parse(readFileSync(join(draft, "package.json"), "utf8"));
  manifest.dependencies = { ...ours, ...manifest.dependencies };
  writeFileSync(join(draft, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  return draft;
}
