import { render } from "preact";
import { App } from "./shell/app";
import "./ui/theme.css";
import "./ui/controls.css";
import "./ui/fields.css";
import "./shell/shell.css";
import "./shell/home.css";

render(<App />, document.body);
