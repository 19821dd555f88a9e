#!/usr/bin/env node
import { main } from "./program";
import { guardExits } from "./terminal/exit";

guardExits();
void main(process.argv.slice(2));
