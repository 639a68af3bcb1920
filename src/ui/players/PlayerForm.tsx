import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { canRemove, newcomerLanguage, removePlayer, savePlayer } from '../../app/player-edits';
import { isPresent, LONGEST_NAME, nameOf, type Player } from '../../app/players';
import { tidy } from '../../core/alphabet';
import { OUTFITS, type Outfit } from '../../pictures/outfits';
import { PICTURE_NAMES, type PictureName } from '../../pictures/parts';
import { useUi } from '../context';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Choice, Switch, TextField } from '../kit/fields';
import { GameLanguage, WordLanguage } from '../kit/languages';
import { PictureChoice } from '../kit/PictureChoice';
import type { Look } from './Figure';

interface Props {
  /** Absent for a new one. */
  player?: Player;
  looks: Record<string, Look>;
  /** Only ordinary players can be added. */
  ordinary?: boolean;
  onSaved(id: string): void;
  onClose(): void;
}

export function PlayerForm({ player, looks, ordinary, onSaved, onClose }: Props): JSX.Element {
  const { app, state, t, dispatch } = useUi();
  const held = looks[player?.id ?? '']?.settings ?? state.settings;
  const [id] = useState(() => player?.id ?? app.world.newId());
  const [name, setName] = useState(player ? nameOf(player, t) : '');
  const [kind, setKind] = useState(player?.kind);
  const [{ language, locale }, setLanguages] = useState({
    language: player ? held.language : newcomerLanguage(state, app.world.languages),
    locale: held.locale,
  });
  const [chosen, setChosen] = useState<{ picture?: PictureName; outfit?: Outfit }>(
    player ? { picture: held.picture, outfit: player.outfit } : {},
  );
  const [nameless, setNameless] = useState(false);
  const kinds = state.cards.flatMap((card) => (card.player ? [{ ...card.player, name: card.name }] : []));
  const worn = state.players
    .filter(isPresent)
    .map((one) => ({ outfit: one.outfit, picture: looks[one.id]?.settings.picture }));
  const { picture, outfit } = rarest(worn, {
    picture: kinds.find((one) => one.name === kind)?.settings.picture,
    ...chosen,
  });

  const close = (): void => {
    if (state.fault?.type === 'nameTaken') void dispatch({ type: 'fault', fault: undefined });
    onClose();
  };
  const save = async (event?: Event): Promise<void> => {
    event?.preventDefault();
    setNameless(!tidy(name));
    if (!tidy(name)) return;
    // A name that was never given goes on following the language of the game.
    const given = player && name === nameOf(player, t) ? player.name : name;
    const settings = { picture, ...(kind ? { language, locale } : { smallLetters: false }) };
    if (await savePlayer(app, { id, name: given, outfit, kind, settings })) onSaved(id);
  };
  const actions = (
    <>
      {player && canRemove(state.players, player) && (
        <Button onClick={async () => (await removePlayer(app, id)) && close()}>{t.removePlayer}</Button>
      )}
      <Button kind="main" onClick={() => save()}>
        {t.save}
      </Button>
    </>
  );
  return (
    <Dialog title={player ? nameOf(player, t) : t.newPlayer} onClose={close} actions={actions}>
      <form onSubmit={save}>
        <TextField
          label={t.playerName}
          value={name}
          most={LONGEST_NAME}
          capitalised
          takesFocus={!player || undefined}
          onChange={setName}
        />
      </form>
      {nameless && (
        <p class="problem" role="alert">
          {t.nameMissing}
        </p>
      )}
      {(player ? player.kind : !ordinary) &&
        kinds.map((one) => (
          <div key={one.name}>
            <Switch
              label={one.label(t)}
              value={kind === one.name}
              onChange={(on) => setKind(on ? one.name : undefined)}
            />
            <p class="hint">{one.hint(t)}</p>
          </div>
        ))}
      <PictureChoice value={picture} outfit={outfit} onChange={(picture) => setChosen({ picture, outfit })} />
      <div class="outfits">
        <Choice
          label={t.colour}
          value={outfit}
          options={OUTFITS.map((one) => [
            one,
            <i key={one} style={{ background: `var(--${one})` }}>
              <span class="unseen">{t.outfits[one]}</span>
            </i>,
          ])}
          onChange={(outfit) => setChosen({ picture, outfit })}
        />
      </div>
      {kind && (
        <div class="stack child-languages">
          <WordLanguage value={language} onChange={(language) => setLanguages({ language, locale })} />
          <GameLanguage value={locale} onChange={(locale) => setLanguages({ language, locale })} />
        </div>
      )}
    </Dialog>
  );
}

interface Dress {
  picture: PictureName;
  outfit: Outfit;
}

/** Fills in what has not been chosen so that the figure is as unlike the others as it can be. */
function rarest(worn: Partial<Dress>[], chosen: Partial<Dress>): Dress {
  const count = (test: (one: Partial<Dress>) => boolean): number => worn.filter(test).length;
  const likeness = ({ picture, outfit }: Dress): number =>
    count((one) => one.picture === picture && one.outfit === outfit) * 100 +
    count((one) => one.outfit === outfit) * 2 +
    count((one) => one.picture === picture);
  const pictures = chosen.picture ? [chosen.picture] : PICTURE_NAMES;
  const all = pictures.flatMap((picture) =>
    (chosen.outfit ? [chosen.outfit] : OUTFITS).map((outfit) => ({ picture, outfit })),
  );
  return all.reduce((best, one) => (likeness(one) < likeness(best) ? one : best));
}
