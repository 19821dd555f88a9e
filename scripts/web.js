// Installs and builds the site, then serves it. Arguments go to `vite preview`.
import { existsSync } from "node:fs";
import { pnpm, root, setUp } from "./setup.js";

if (!existsSync(`${root}apps/web/dist`)) process.stderr.write("Installing and building, once...\n");
setUp("--filter=@games/web");
const preview = ["--dir", "apps/web", "exec", "vite", "preview", ...process.argv.slice(2)];
process.exitCode = pnpm(preview, "inherit").status ?? 0;
