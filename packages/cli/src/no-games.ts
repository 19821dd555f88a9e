// The catalog of a command that is handed none.
import { loaderOf } from "./catalog";

export default loaderOf([]);
