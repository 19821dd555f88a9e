import { type GameTypes, type Ruleset, Session } from "@games/core";
import { Playback } from "@games/table";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { GameFrame } from "../play/game-frame";
import type { WebGame, Wording } from "../play/web-game";
import { readEach, useDraft } from "../storage/drafts";
import { inPage } from "../ui/fields";
import { useFallbackFocus } from "../ui/hooks";
import { type Entries, type FieldsProps, judge, LONGEST_ENTRY, type OptionsForm } from "./entries";

/** What has been typed into a game's fields, kept as a draft, and what it comes to. */
export function useFields(
  form: OptionsForm<GameTypes>,
  rules: Ruleset<GameTypes> | undefined,
  previous?: GameTypes["options"],
): FieldsProps<GameTypes> {
  const first = previous === undefined ? {} : form.fill(previous);
  const [entries, setEntries] = useDraft<Entries>("entries", first, (stored) =>
    readEach(stored, (entry) => entry.text(0, LONGEST_ENTRY)),
  );
  const { options, problems } = useMemo(() => judge(rules, form, entries), [form, entries]);
  const onChange = (changes: Entries): void => setEntries({ ...entries, ...changes });
  return { entries, problems, options, onChange };
}

interface GameFormProps {
  game: WebGame | (Wording & Pick<WebGame, "form">);
  fields: FieldsProps<GameTypes>;
  heading: string;
  /** Who plays. It comes before the game's own fields. */
  players: ComponentChildren;
  menu?: ComponentChildren;
  /** Called only while no field is wrong. */
  onStart(options: GameTypes["options"]): void;
  /** The end of the form, with its button. */
  children: ComponentChildren;
}

/** The page that starts a game, here or online: its options, beside a preview of its start. */
export function GameForm(props: GameFormProps): VNode {
  const { game, fields, players, menu, onStart, children } = props;
  const { Fields, Editor } = game.form;
  const { options } = fields;
  const heading = useFallbackFocus<HTMLHeadingElement>();

  function start(): void {
    if (options === undefined) document.querySelector<HTMLElement>("[aria-invalid]")?.focus();
    else onStart(options);
  }

  return (
    <GameFrame game={game} options={options} menu={menu}>
      <form class="panel card setup" onSubmit={inPage(start)}>
        <h2 ref={heading} tabIndex={-1}>
          {props.heading}
        </h2>
        {!("preview" in game) && game.summary && <p class="hint">{game.summary}</p>}
        {players}
        <Fields {...fields} />
        {children}
        {options === undefined && <p class="hint">Mend the marked field to start.</p>}
      </form>
      {Editor && (
        <div class="stage">
          <Editor {...fields} />
        </div>
      )}
      {"preview" in game && (
        <div class="stage preview" inert>
          {options === undefined ? (
            <p class="no-preview hint">There is no preview while a field is wrong.</p>
          ) : (
            <Preview game={game} options={options} />
          )}
        </div>
      )}
    </GameFrame>
  );
}

function Preview({ game, options }: { game: WebGame; options: GameTypes["options"] }): VNode {
  const connection = useMemo(() => {
    const session = new Session(game.rules, { seed: "preview", options });
    for (const action of game.preview ?? []) session.step(action);
    const playback = new Playback(game, session.record());
    playback.seek(playback.length);
    return playback.connect(0);
  }, [options]);
  return <game.Position connection={connection} />;
}
