package dev.sojourn.runtime.wiring;

import dev.sojourn.common.command.CommandRegistry;
import dev.sojourn.common.party.PartyRepository;
import dev.sojourn.common.player.ActivityRegistry;
import dev.sojourn.common.player.BackLocationStore;
import dev.sojourn.common.player.CoinService;
import dev.sojourn.common.player.CooldownService;
import dev.sojourn.common.player.PlayerDataService;
import dev.sojourn.common.storage.GameTickCounter;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.common.text.MessageRenderer;
import dev.sojourn.gameplay.effect.ActivityEffectService;
import dev.sojourn.gameplay.encounter.EncounterFactory;
import dev.sojourn.gameplay.reward.RewardService;
import dev.sojourn.minestom.MinestomPlatform;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Sender;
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
public record SharedServices(
    MinestomPlatform platform,
    ServerFolder folder,
    InstantSource clock,
    MessageRenderer messages,
    CommandRegistry commands,
    Sender console,
    RecordRepository recordRepository,
    GameTickCounter time,
    PlayerDataService playerDataService,
    ActivityRegistry activities,
    CoinService coins,
    CooldownService cooldowns,
    BackLocationStore backLocationStore,
    RewardService rewards,
    ActivityEffectService effects,
    EncounterFactory encounters,
    PartyRepository parties,
    Location spawn,
    List<DefaultGateway> defaultGateways,
    Consumer<Sender> reload) {}
