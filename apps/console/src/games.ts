#!/usr/bin/env node
import { main } from "./program";
import { guardExits } from "./terminal/exit";
import { reserveOutput } from "./terminal/output";

guardExits();
reserveOutput();
void main(process.argv.slice(2));
