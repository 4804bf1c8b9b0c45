package dev.sojourn.runtime.wiring;

import dev.sojourn.core.command.Commands;
import dev.sojourn.core.effect.ActivityEffects;
import dev.sojourn.core.encounter.Encounters;
import dev.sojourn.core.party.Parties;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Sender;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.player.Activities;
import dev.sojourn.core.player.Coins;
import dev.sojourn.core.player.Cooldowns;
import dev.sojourn.core.player.WayBack;
import dev.sojourn.core.reward.Rewards;
import dev.sojourn.core.storage.GameTime;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.text.Messages;
import dev.sojourn.minestom.MinestomPlatform;
import dev.sojourn.runtime.config.ServerFolder;
import java.time.InstantSource;
import java.util.List;
import java.util.function.Consumer;

/**
 * The services that all systems share. Each system's wiring takes the ones that it needs.
 *
 * @param console runs the commands that an owner's content names
 * @param reload does what {@code /sojourn reload} does, and tells the sender how it went
 */
public record Foundation(
    MinestomPlatform platform,
    ServerFolder folder,
    InstantSource clock,
    Messages messages,
    Commands commands,
    Sender console,
    Journal journal,
    GameTime time,
    Accounts accounts,
    Activities activities,
    Coins coins,
    Cooldowns cooldowns,
    WayBack wayBack,
    Rewards rewards,
    ActivityEffects effects,
    Encounters encounters,
    Parties parties,
    Location spawn,
    List<Pad> pads,
    Consumer<Sender> reload) {}
