import { render } from "preact";
import { App } from "./shell/app";
import { guardAgainstSecondTaps } from "./ui/second-tap";
import "./ui/theme.css";
import "./ui/controls.css";
import "./ui/fields.css";
import "./shell/shell.css";
import "./shell/home.css";

guardAgainstSecondTaps();
render(<App />, document.body);
