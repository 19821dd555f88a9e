#!/usr/bin/env node
import { existsSync } from "node:fs";
import { runCommand } from "@games/cli";
import { version } from "../package.json";

// A package has the site inside it. In a checkout it is the other app's build, if there is one.
const sites = ["site/", "../../web/dist/"].map((path) => new URL(path, import.meta.url));
const catalog = new URL("catalog.js", import.meta.url);
void runCommand({ catalog, site: sites.find(existsSync), version });
