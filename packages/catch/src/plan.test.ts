import { expect, test } from "vitest";
import page from "../../../seeds/catch.md?raw";

test("R8: the requirements page has a class diagram, and a plan that lists every test file", () => {
  expect(page).toContain("```mermaid\nclassDiagram");
  const plan = page.slice(page.indexOf("## Test plan"));
  const listed = [...plan.matchAll(/packages\/catch\/src(\/\S+)\)/g)].map(([, file]) => `.${file}`);
  // A glob leaves out the file that it stands in.
  const others = Object.keys(import.meta.glob("./**/*.{test,test-d}.ts"));
  expect(new Set(listed)).toEqual(new Set([...others, "./plan.test.ts"]));
});
