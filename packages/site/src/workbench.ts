export { showWorkbench } from "./workbench/show";
