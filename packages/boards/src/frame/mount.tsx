import type { GameTypes } from "@games/core";
import { useChanges, useInterval } from "@games/site/widgets";
import type { Connection } from "@games/table";
import {
  type ComponentChildren,
  createContext,
  createPortal,
  type FunctionComponent,
  render,
  type VNode,
} from "preact";
import { useContext, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { BASE_STYLES } from "./styles";
import type { BoardSettings, BoardWith } from "./types";

/** The element that holds a board or one of its parts, in a shadow root. */
export const HOST = "games-board";

/** How many milliseconds a refusal stays in sight. */
const REFUSAL_SHOWN = 4000;

/** What a board's screen gets. It is drawn again after each change. */
export interface ScreenProps<T extends GameTypes, Settings> {
  connection: Connection<T>;
  settings: Settings;
}

/** One mounted board, as all its components know it. */
interface Mount extends Pick<BoardSettings, "parts"> {
  /** The main one first, and then its parts'. */
  readonly hosts: Element[];
  readonly sheet: CSSStyleSheet;
  readonly storage: NonNullable<BoardSettings["storage"]>;
  /** Follows an action, and says why if it is refused. */
  attempt(request: Promise<unknown>): void;
}

const MountContext = createContext<Mount>(undefined as never);

/** The board that this component is in. */
export const useMount = (): Mount => useContext(MountContext);

/** Makes a board of a screen and its CSS. */
export function boardOf<T extends GameTypes, Settings extends BoardSettings>(
  Screen: FunctionComponent<ScreenProps<T, Settings>>,
  styles: string,
): BoardWith<T, Settings> {
  function Frame(props: ScreenProps<T, Settings> & Pick<Mount, "hosts" | "sheet">): VNode {
    const { connection, settings, hosts, sheet } = props;
    const [refusal, setRefusal] = useState<Error>();
    const memory = useMemo(() => new Map<string, unknown>(), []);
    const { parts, storage = memory, onRefusal = setRefusal } = settings;
    useChanges(connection);
    useInterval(() => setRefusal(undefined), refusal !== undefined && REFUSAL_SHOWN);
    function attempt(request: Promise<unknown>): void {
      setRefusal(undefined);
      request.catch(onRefusal);
    }
    return (
      <MountContext value={{ hosts, sheet, parts, storage, attempt }}>
        <Screen connection={connection} settings={settings} />
        {refusal && (
          <p class="refusal card" role="alert">
            {refusal.message}
          </p>
        )}
      </MountContext>
    );
  }

  return (element, connection, settings = {} as Settings) => {
    // Unlike a style element, a constructed sheet passes a strict Content-Security-Policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(BASE_STYLES + styles);
    const { host, root } = addHost(element, sheet);
    const hosts = [host];
    function update(settings: Settings): void {
      if (hosts.length > 0) render(<Frame {...{ connection, settings, hosts, sheet }} />, root);
    }
    function stop(): void {
      render(null, root);
      for (const each of hosts.splice(0)) each.remove();
    }
    update(settings);
    return Object.assign(stop, { update });
  };
}

function addHost(parent: Element, sheet: CSSStyleSheet): { host: Element; root: Element } {
  const host = parent.appendChild(document.createElement(HOST));
  const shadow = host.attachShadow({ mode: "open" });
  shadow.adoptedStyleSheets = [sheet];
  const root = shadow.appendChild(document.createElement("div"));
  root.className = "root";
  return { host, root };
}

/** A part of a board, which the page may move or leave out. */
export function Part({ name, children }: { name: string; children: ComponentChildren }): VNode {
  const { parts, hosts, sheet } = useMount();
  const place = parts?.[name];
  const away = useMemo(() => place && addHost(place, sheet), [place]);
  useLayoutEffect(() => {
    if (!away) return;
    hosts.push(away.host);
    return () => {
      hosts.splice(hosts.indexOf(away.host), 1);
      away.host.remove();
    };
  }, [away]);
  return <>{away ? createPortal(children, away.root) : place === undefined && children}</>;
}

/** What screen readers are told, each time that it changes. */
export function News({ text }: { text: string }): VNode {
  return (
    <Part name="news">
      <p class="unseen" role="status">
        {text}
      </p>
    </Part>
  );
}
