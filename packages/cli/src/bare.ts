#!/usr/bin/env node
// The command without any games of its own, which is what a new project runs.
import { runCommand } from "./index";

void runCommand();
