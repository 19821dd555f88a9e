#!/usr/bin/env node
import { CommanderError } from "commander";
import { createProgram } from "./program";
import { fail, guardExits } from "./terminal/exit";

guardExits();
createProgram()
  .parseAsync()
  .catch((error: unknown) => {
    // Commander has printed its help, its version or its complaint already.
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
    else fail(error);
  });
